import { writer } from '#actors';
import { Problem, text } from '#protocol';
import type { Database } from '#store';

const MAX_LISTED = 1000;
const entryKey = text(1, 256);

/** Stores an entry or, if `value` is unset, deletes it. */
export const writeEntry = writer<{ collection: string; key: string; value?: string }>({
  columns: { collection: 'text', key: 'text', value: 'text' },
  key: ({ collection, key }) => `${collection} ${key}`,
  storedBytes: ({ value }) => (value === undefined ? 0 : 200 + value.length),
  sql: (source) => [
    `INSERT INTO collection_entries (owner_id, collection, key, value)
     SELECT actor, collection, key, value::jsonb FROM ${source} WHERE value IS NOT NULL
     ON CONFLICT (owner_id, collection, key) DO UPDATE SET value = excluded.value`,
    `DELETE FROM collection_entries e USING ${source} r
     WHERE r.value IS NULL AND (e.owner_id, e.collection, e.key) = (r.actor, r.collection, r.key)`,
  ],
});

/** A key often comes straight from a player, so a bad one is invalid input and not a server error. */
export function requireKey(key: string): string {
  if (entryKey.safeParse(key).success) return key;
  throw new Problem('invalid_input', 'A key has 1 to 256 characters, and no NUL.');
}

export function listEntries(database: Database, ownerId: string, collection: string, after: string, limit: number) {
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_LISTED) {
    throw new Error(`A list has a limit of 1 to ${MAX_LISTED}, not ${limit}.`);
  }
  return database.query<{ key: string; value: unknown }[]>`
    SELECT key, value FROM collection_entries
    WHERE (owner_id, collection) = (${ownerId}::uuid, ${collection}) AND key > ${after && requireKey(after)}
    ORDER BY key LIMIT ${limit}`;
}

export async function findEntry(database: Database, ownerId: string, collection: string, key: string) {
  const [row] = await database.query<{ value: unknown }[]>`
    SELECT value FROM collection_entries WHERE (owner_id, collection, key) = (${ownerId}::uuid, ${collection}, ${key})`;
  return row;
}
