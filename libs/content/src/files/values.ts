import { isAlias, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import { didYouMean } from '#formula';
import { isRecord } from '../plain-values.js';
import { FILE_LIMITS, megabytes } from './problems.js';
import { splitValueAt } from './common-mistakes.js';
import { STRAY_TAG, TOO_DEEP, type SourceError } from './syntax.js';

/** A plain value together with where it and each of its parts were written. */
export interface Written {
  value: unknown;
  offset: number;
  keyOffset?: number;
  /** Stands in for a value that has been reported already. */
  isRefused?: boolean;
  scalar?: Scalar.Parsed;
  parts?: Map<string | number, Written>;
  /** Roughly its bytes, and its depth, with aliases written out. */
  size: number;
  depth: number;
}

const nothing = (offset: number): Written => ({ value: null, offset, size: 1, depth: 0 });

export function collectionOf(offset: number, parts: NonNullable<Written['parts']>, isList: boolean): Written {
  let size = 1;
  let depth = 1;
  for (const [key, part] of parts) {
    size += part.size + (isList ? 0 : String(key).length);
    depth = Math.max(depth, part.depth + 1);
  }
  const entries = Array.from(parts, ([key, { value }]) => [key, value] as const);
  const value = isList ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
  return { value, offset, parts, size, depth };
}

/** Resolves a file's documents. An alias shares its anchor's value, so the cost is linear whatever the aliases multiply to. */
export function resolveDocuments(roots: ParsedNode[], errors: SourceError[]): Written[] {
  const anchors = new Map<string, Written>();

  function refuse(offset: number, message: string): Written {
    errors.push({ offset, message });
    return { ...nothing(offset), isRefused: true };
  }

  function collection(offset: number, parts: NonNullable<Written['parts']>, isList: boolean): Written {
    const written = collectionOf(offset, parts, isList);
    if (written.depth > FILE_LIMITS.nesting) return refuse(offset, TOO_DEEP);
    if (written.size > FILE_LIMITS.fileSize)
      return refuse(offset, `With its aliases written out, this is over ${megabytes(FILE_LIMITS.fileSize)}.`);
    return written;
  }

  // Merging copies keys, so it has a budget of its own.
  let mergedSize = 0;
  function merge(parts: NonNullable<Written['parts']>, merged: Written): void {
    mergedSize += merged.size;
    if (mergedSize > FILE_LIMITS.fileSize)
      return void refuse(merged.offset, `The merges so far add up to over ${megabytes(FILE_LIMITS.fileSize)}.`);
    for (const source of Array.isArray(merged.value) ? (merged.parts?.values() ?? []) : [merged]) {
      if (!isRecord(source.value)) refuse(source.offset, '"<<" merges a map, or a list of maps.');
      else for (const [key, part] of source.parts ?? []) if (!parts.has(key)) parts.set(key, part);
    }
  }

  function map(node: YAMLMap.Parsed): Written {
    const { items, range } = node;
    const parts: Written['parts'] = new Map();
    const merges: Written[] = [];
    for (let place = 0; place < items.length; place++) {
      const pair = items[place]!;
      const split = splitValueAt(node, place);
      place += split?.pieces ?? 0;
      const key = resolve(pair.key);
      const name = key.scalar?.source;
      const part = split ? refuse(split.offset, split.message) : pair.value ? resolve(pair.value) : nothing(key.offset);
      if (name === undefined) refuse(key.offset, 'A key must be plain text.');
      else if (name === '__proto__') refuse(key.offset, '"__proto__" cannot be a key.');
      else if (name === '<<') merges.push(part);
      else if (parts.has(name)) refuse(key.offset, `The key "${name}" is written twice.`);
      else parts.set(name, { ...part, keyOffset: key.offset });
    }
    for (const merged of merges) merge(parts, merged);
    return collection(range[0], parts, false);
  }

  function resolve(node: ParsedNode): Written {
    const [offset] = node.range;
    if (isAlias(node)) {
      const advice = () => (errors.length < 100 ? didYouMean(node.source, anchors.keys()) : '');
      return (
        anchors.get(node.source) ??
        refuse(offset, `No anchor "&${node.source}" is complete before this alias.${advice()}`)
      );
    }
    if (node.tag && !/^tag:yaml.org,2002:(str|int|float|bool|null|map|seq)$/.test(node.tag))
      return refuse(offset, STRAY_TAG);
    let written: Written;
    if (isScalar(node)) written = { value: node.value, offset, scalar: node, size: 1 + node.source.length, depth: 0 };
    else if (isSeq(node)) written = collection(offset, new Map(node.items.map(resolve).entries()), true);
    else written = map(node);
    if (node.anchor) anchors.set(node.anchor, written);
    return written;
  }

  return roots.map((root) => {
    anchors.clear();
    return resolve(root);
  });
}
