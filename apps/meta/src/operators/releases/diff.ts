import { isDeepStrictEqual } from 'node:util';
import { diffArrays } from 'diff';
import { entriesIn, type Kinds, kindsIn, type Pack } from '#content';
import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';

type Entries = OutputOf<typeof admin.diffRelease>['entries'];
type Changes = Entries[number]['changes'];
type Path = readonly (string | number)[];

/** Aligning two lists costs the square of their differences. Past this many, they are compared place by place. */
const MAX_ALIGNED_EDITS = 500;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isEmpty = (value: unknown) => typeof value === 'object' && value !== null && Object.keys(value).length === 0;

/** The items by their ids, if each has one of its own. */
function byId(items: readonly unknown[]): Map<string, unknown> | undefined {
  const found = new Map<string, unknown>();
  for (const item of items) if (isRecord(item) && typeof item.id === 'string') found.set(item.id, item);
  return found.size === items.length ? found : undefined;
}

const compareMaps = (path: Path, before: Map<string, unknown>, after: Map<string, unknown>): Changes =>
  [...new Set([...before.keys(), ...after.keys()])].flatMap((key) =>
    compare([...path, key], before.get(key), after.get(key)),
  );

/** Order can matter, as it does among a pipeline's stages. */
function compareOrder(path: Path, old: Map<string, unknown>, now: Map<string, unknown>): Changes {
  const [before, after] = [[...old.keys()].filter((id) => now.has(id)), [...now.keys()].filter((id) => old.has(id))];
  return isDeepStrictEqual(before, after) ? [] : [{ path: path.join('.'), before, after }];
}

/** Items without ids: equal ones are aligned, and those between them are paired in their order. */
function compareLists(path: Path, before: unknown[], after: unknown[]): Changes {
  const runs = diffArrays(before, after, { comparator: isDeepStrictEqual, maxEditLength: MAX_ALIGNED_EDITS }) ?? [
    { removed: true, added: false, count: before.length },
    { removed: false, added: true, count: after.length },
  ];
  const changes: Changes = [];
  let [oldStart, newStart, oldEnd, newEnd] = [0, 0, 0, 0];
  for (const { added, removed, count } of [...runs, { added: false, removed: false, count: 0 }]) {
    if (removed) oldEnd += count;
    else if (added) newEnd += count;
    else {
      const [old, now] = [before.slice(oldStart, oldEnd), after.slice(newStart, newEnd)];
      for (let offset = 0; offset < Math.max(old.length, now.length); offset++) {
        const place = (offset < now.length ? newStart : oldStart) + offset;
        changes.push(...compare([...path, place], old[offset], now[offset]));
      }
      oldStart = oldEnd += count;
      newStart = newEnd += count;
    }
  }
  return changes;
}

function compare(path: Path, before: unknown, after: unknown): Changes {
  if (isDeepStrictEqual(before, after)) return [];
  if (isRecord(before) && isRecord(after))
    return compareMaps(path, new Map(Object.entries(before)), new Map(Object.entries(after)));
  if (!Array.isArray(before) || !Array.isArray(after)) return [{ path: path.join('.'), before, after }];
  const [old, now] = [byId(before), byId(after)];
  return old && now
    ? [...compareMaps(path, old, now), ...compareOrder(path, old, now)]
    : compareLists(path, before, after);
}

/** What is worth reading of an entry that is added or removed whole. */
const valuesOf = (entry: object = {}) =>
  Object.fromEntries(Object.entries(entry).filter(([field, value]) => field !== 'id' && !isEmpty(value)));

/** Entry by entry and value by value, with defaults filled in. How the files are laid out makes no difference. */
export function diffPacks(live: Pack, other: Pack, kinds: Kinds): Entries {
  const entries: Entries = [];
  const compareEntry = (kind: string, id: string, before: object | undefined, after: object | undefined) => {
    const status = !before ? 'added' : !after ? 'removed' : 'changed';
    const changes = status === 'changed' ? compare([], before, after) : compare([], valuesOf(before), valuesOf(after));
    if (status !== 'changed' || changes.length > 0) entries.push({ kind, id, status, changes });
  };
  compareEntry('pack', 'settings', live.settings, other.settings);
  for (const kind of new Set([...Object.keys(kinds), ...kindsIn(live), ...kindsIn(other)])) {
    const index = (pack: Pack) => new Map<string, object>(entriesIn(pack, kind).map((entry) => [entry.id, entry]));
    const [before, after] = [index(live), index(other)];
    for (const id of [...new Set([...before.keys(), ...after.keys()])].sort()) {
      compareEntry(kinds[kind]?.folder ?? kind, id, before.get(id), after.get(id));
    }
  }
  return entries;
}
