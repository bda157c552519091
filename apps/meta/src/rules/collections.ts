// State is never changed in place, so each of these gives a copy.

/** With the key moved to the end or, without a value, gone. */
export function withEntry<Value>(map: ReadonlyMap<string, Value>, key: string, value?: Value): Map<string, Value> {
  const copy = new Map(map);
  copy.delete(key);
  return value === undefined ? copy : copy.set(key, value);
}

/** With the entry in place of the one of its id, or at the end. */
export function withId<Entry extends { readonly id: string }>(list: readonly Entry[], entry: Entry): Entry[] {
  const place = list.findIndex(({ id }) => id === entry.id);
  return place < 0 ? [...list, entry] : list.with(place, entry);
}

export const withoutId = <Entry extends { readonly id: string }>(list: readonly Entry[], id: string): Entry[] =>
  list.filter((entry) => entry.id !== id);

/** An id may be `constructor`, which every object has. */
export const own = <Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

/** A page, and what to continue from. It was read with one row to spare. */
export function paged<Row, Cursor>(rows: Row[], limit: number, cursor: (row: Row) => Cursor): [Row[], Cursor | null] {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return [rows.slice(0, limit), last === undefined ? null : cursor(last)];
}
