// A patch is a JSON merge patch (RFC 7396), except that lists of things with ids merge by id.
import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../plain-values.js';

export type Entry = Record<string, unknown> & { id: string };
export type Path = (string | number)[];

export const isEntry = (value: unknown): value is Entry => isRecord(value) && typeof value.id === 'string';
export const isEntryList = (value: unknown): value is Entry[] => Array.isArray(value) && value.every(isEntry);
export const isRemoval = (entry: Entry): boolean => entry.remove === true;

/** An empty list replaces another, like any list of things without ids. */
export const mergesById = (patch: unknown): patch is Entry[] => isEntryList(patch) && patch.length > 0;

export const entriesById = (list: unknown): Map<string, Entry> =>
  new Map(isEntryList(list) ? list.map((entry) => [entry.id, entry]) : []);

export const partOf = (value: unknown, key: string): unknown =>
  isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined;

/** Changes neither argument. What the patch does not reach is shared with `base`. */
export function merge(base: unknown, patch: unknown): unknown {
  if (mergesById(patch)) {
    const entries = entriesById(base);
    for (const entry of patch) {
      if (isRemoval(entry)) entries.delete(entry.id);
      else entries.set(entry.id, merge(entries.get(entry.id), entry) as Entry);
    }
    return [...entries.values()];
  }
  if (!isRecord(patch)) return patch;
  const merged = { ...(isRecord(base) && base) };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else merged[key] = merge(partOf(merged, key), value);
  }
  return merged;
}

/** The patch that makes `after` of `before`, or undefined if they are the same. */
export function diff(before: unknown, after: unknown): unknown {
  if (isDeepStrictEqual(before, after)) return undefined;
  if (isEntryList(before) && isEntryList(after)) {
    const [old, kept] = [entriesById(before), entriesById(after)];
    const changed = after.flatMap((entry) => {
      const changes = diff(old.get(entry.id), entry) as object | undefined;
      return changes ? [{ id: entry.id, ...changes }] : [];
    });
    const patch = [...before.filter(({ id }) => !kept.has(id)).map(({ id }) => ({ id, remove: true })), ...changed];
    return patch.length > 0 ? patch : undefined;
  }
  if (!isRecord(before) || !isRecord(after)) return after ?? null;
  const changes = Object.keys({ ...before, ...after })
    .map((key) => [key, diff(partOf(before, key), partOf(after, key))] as const)
    .filter(([, change]) => change !== undefined);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** The keys and ids that lead to the first value which two patches of `base` set differently. */
export function findConflict(base: unknown, one: unknown, other: unknown): string[] | undefined {
  if (one === undefined || other === undefined || isDeepStrictEqual(one, other)) return undefined;
  if (mergesById(one) && mergesById(other)) {
    const [old, others] = [entriesById(base), entriesById(other)];
    for (const entry of one) {
      const [before, rival] = [old.get(entry.id), others.get(entry.id)];
      if (!rival || isDeepStrictEqual(entry, rival)) continue;
      const inner = !before || isRemoval(entry) || isRemoval(rival) ? [] : findConflict(before, entry, rival);
      if (inner) return [entry.id, ...inner];
    }
    return undefined;
  }
  if (!isRecord(one) || !isRecord(other)) return [];
  for (const key of Object.keys(one)) {
    const inner = findConflict(partOf(base, key), one[key], partOf(other, key));
    if (inner) return [key, ...inner];
  }
  return undefined;
}

/** Turns a path into one that names each entry of a list by its id, and so holds for a patch too. */
export function pathByIds(root: unknown, path: Path): Path {
  let value = root;
  return path.map((key) => {
    const list = value;
    value = (value as Record<string, unknown> | null | undefined)?.[key];
    return isEntryList(list) && isEntry(value) ? value.id : key;
  });
}

/** Follows keys and ids into a patch for as far as it has them, and gives the keys and indexes of that way. */
export function pathInPatch(patch: unknown, byIds: Path): Path {
  const path: Path = [];
  let value = patch;
  for (const step of byIds) {
    const key = isEntryList(value) && typeof step === 'string' ? value.findIndex(({ id }) => id === step) : step;
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) break;
    path.push(key);
    value = (value as Record<string, unknown>)[key];
  }
  return path;
}
