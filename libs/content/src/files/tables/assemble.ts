import { collectionOf, type Written } from '../values.js';
import { nameOfPath, type Path } from './columns.js';
import type { SourceError } from '../syntax.js';

/** A value and the path of the field that it fills. */
export interface Leaf {
  path: Path;
  written: Written;
}

/** Builds nested maps and lists from values at paths. The numbers in a path give a list's order, and may have gaps. */
export function assemble(leaves: Leaf[], errors: SourceError[], depth = 0): Written {
  const [first, second] = leaves as [Leaf, ...Leaf[]];
  const whole = leaves.find(({ path }) => path.length === depth);
  if (whole) {
    const rival = whole === first ? second : first;
    const message = `Another column gives "${nameOfPath(whole.path)}" a value too. Keep one of them.`;
    if (rival) errors.push({ offset: rival.written.offset, message });
    return whole.written;
  }
  const groups = new Map<string | number, Leaf[]>();
  for (const leaf of leaves) {
    const key = leaf.path[depth]!;
    if (!groups.get(key)?.push(leaf)) groups.set(key, [leaf]);
  }
  const parts = Array.from(groups, ([key, group]) => [key, assemble(group, errors, depth + 1)] as const);
  const isList = parts.every(([key]) => typeof key === 'number');
  const inOrder = () => parts.sort(([a], [b]) => Number(a) - Number(b)).map(([, part]) => part);
  return collectionOf(first.written.offset, new Map(isList ? inOrder().entries() : parts), isList);
}
