// Helpers for maps, lists and records. State is frozen, so none of them changes its argument.

/** A copy with this entry set and moved to the end. Without a value, the key is deleted. */
export function withEntry<Value>(map: ReadonlyMap<string, Value>, key: string, value?: Value): Map<string, Value> {
  const copy = new Map(map);
  copy.delete(key);
  return value === undefined ? copy : copy.set(key, value);
}

/** A copy in which this entry replaces the one with the same id, or else is appended. */
export function withId<Entry extends { readonly id: string }>(list: readonly Entry[], entry: Entry): Entry[] {
  const place = list.findIndex(({ id }) => id === entry.id);
  return place < 0 ? [...list, entry] : list.with(place, entry);
}

export const withoutId = <Entry extends { readonly id: string }>(list: readonly Entry[], id: string): Entry[] =>
  list.filter((entry) => entry.id !== id);

/** Reads a record by a key from outside. Plain indexing would also find inherited keys, such as `constructor`. */
export const own = <Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

/** The items by their keys, in their order. Node 20 has no `Map.groupBy`. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/**
 * Splits rows that were read with `LIMIT limit + 1` into a page and the cursor of the next page, or null on the last.
 */
export function paged<Row, Cursor>(rows: Row[], limit: number, cursor: (row: Row) => Cursor): [Row[], Cursor | null] {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return [rows.slice(0, limit), last === undefined ? null : cursor(last)];
}

/** Names that differ only in letter case, width or spacing are the same name. */
export const slugOf = (name: string) => name.normalize('NFKC').toLowerCase().replaceAll(/\s+/g, ' ');
