/**
 * Finds what a pack's ids and tags speak of. Each key lists its words, parted by spaces. The last word of an id is
 * tried first, since that is the noun: a `bear-pelt` is a pelt. Words match whole, or in the plural.
 */
export function keywords<Key extends string>(table: Record<Key, string>): (...texts: string[]) => Key | undefined {
  const keys = new Map(
    (Object.keys(table) as Key[]).flatMap((key) => table[key].split(' ').map((word) => [word, key] as const)),
  );
  return (...texts) =>
    texts
      .flatMap((text) => (text.match(/[A-Z]?[a-z]+|[A-Z]+/g) ?? []).reverse())
      .map((word) => word.toLowerCase())
      .map((word) => keys.get(word) ?? keys.get(word.replace(/s$/, '')))
      .find(Boolean);
}
