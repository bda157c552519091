// The table `names` keeps names unique within each kind, such as guilds or alliances. Names that look alike count as
// the same.
import { type Write, writer } from '#actors/writers';
import { batched } from '#platform/batched-query';
import { Problem } from '#protocol';
import { type Database, Prisma } from '#store';
import type { TextFilter } from '../text/text-filter.js';
import type { NameKeys, Reserved } from './keys.js';
import { wordsOf } from './words.js';

const KEYS_PER_BATCH = 2000;

/** Unicode's table is large, and most processes never check a name. */
const loadKeys = () => import('./keys.js');

export interface WantedName {
  /** `guild`, `alliance`, `world` or a plugin's own word. Names need differ only from others of their kind. */
  readonly kind: string;
  readonly name: string;
  /** The id of whatever is being renamed, so that its present name does not count as taken. */
  readonly ownerId?: string | undefined;
  /** Names that moderation has taken from this owner, and that it may not have again. */
  readonly removed?: readonly string[];
}

/** A name that was free when it was checked. */
export interface NameClaim extends NameKeys {
  readonly kind: string;
  readonly name: string;
}

const insertWords = (rows: string) => `
  INSERT INTO name_words (owner_id, kind, words)
  SELECT "ownerId", kind, jsonb_array_elements_text(words) FROM ${rows} ON CONFLICT DO NOTHING`;

/** Without a name, the row is deleted, and its words with it. */
const writeName = writer<{ ownerId: string; kind: string; words?: string[] } & Partial<NameClaim>>({
  columns: { ownerId: 'uuid', kind: 'text', name: 'text', writtenKey: 'text', capitalsKey: 'text', words: 'jsonb' },
  key: ({ kind, ownerId }) => `${kind} ${ownerId}`,
  sql: (source) => [
    `INSERT INTO names (owner_id, kind, name, written_key, capitals_key, is_checked)
     SELECT "ownerId", kind, name, "writtenKey", "capitalsKey", true FROM ${source} WHERE name IS NOT NULL
     ON CONFLICT (owner_id, kind) DO UPDATE SET (name, written_key, capitals_key, is_checked) =
       (excluded.name, excluded.written_key, excluded.capitals_key, true)`,
    `DELETE FROM names n USING ${source} r WHERE r.name IS NULL AND (n.owner_id, n.kind) = (r."ownerId", r.kind)`,
    `DELETE FROM name_words w USING ${source} r WHERE (w.owner_id, w.kind) = (r."ownerId", r.kind) AND NOT r.words ? w.words`,
    insertWords(source),
  ],
});

/**
 * Takes a name in place of the owner's last one. If another has taken it since the lookup, the commit fails and the
 * lookup runs again.
 */
export const claimName = (ownerId: string, claim: NameClaim): Write =>
  writeName({ ...claim, ownerId, words: wordsOf(claim.name) });

export const releaseName = (ownerId: string, kind: string): Write => writeName({ ownerId, kind });

/** Makes the keys and words of one batch of the names that lack them, as after an upgrade. Gives whether none is left. */
export async function fillNameKeys(database: Database, kind?: string): Promise<boolean> {
  const rows = await database.query<{ ownerId: string; kind: string; name: string }[]>`
    SELECT owner_id AS "ownerId", kind, name FROM names
    WHERE written_key IS NULL AND (${kind ?? null}::text IS NULL OR kind = ${kind ?? null})
    ORDER BY kind LIMIT ${KEYS_PER_BATCH}`;
  if (rows.length === 0) return true;
  const { nameKeys } = await loadKeys();
  const filled = JSON.stringify(rows.map(({ name, ...row }) => ({ ...row, ...nameKeys(name), words: wordsOf(name) })));
  // Two processes may fill the same rows, and would deadlock if they took them in different orders.
  // With `IS NULL`, a table without statistics would have each row looked for among all that lack keys, and not by its id.
  await database.$transaction([
    database.$executeRaw`SELECT pg_advisory_xact_lock('names'::regclass::oid::bigint)`,
    database.$executeRaw`
      WITH filled AS (
        UPDATE names n SET written_key = r."writtenKey", capitals_key = r."capitalsKey"
        FROM json_to_recordset(${filled}::json) AS r("ownerId" uuid, kind text, "writtenKey" text, "capitalsKey" text, words jsonb)
        WHERE (n.owner_id, n.kind) = (r."ownerId", r.kind) AND num_nulls(n.written_key) = 1 RETURNING r.*)
      ${Prisma.raw(insertWords('filled'))}`,
  ]);
  return rows.length < KEYS_PER_BATCH;
}

export async function requireNameKeys(database: Database, kind: string): Promise<void> {
  const unfilled = await batched(database)`SELECT FROM names WHERE written_key IS NULL AND kind = ${kind} LIMIT 1`;
  if (unfilled.length === 0 || (await fillNameKeys(database, kind))) return;
  throw new Problem('unavailable', 'The stored names are still being indexed after an upgrade.', 10);
}

/** Refuses a name that is reserved, or that looks like another of its kind. */
export async function requireFreeName(
  database: Database,
  { kind, name, ownerId, removed = [] }: WantedName,
  reserved: Reserved | undefined,
): Promise<NameClaim> {
  const { nameKeys, isReserved, lookAlike, looksLikeDefault } = await loadKeys();
  if (looksLikeDefault(name)) throw new Problem('name_taken', `Names like "${name}" are kept for unnamed guilds.`);
  if (reserved && isReserved(name, reserved)) throw new Problem('name_taken', `The name "${name}" is reserved.`);
  if (removed.some((other) => lookAlike(name, other)))
    throw new Problem('name_taken', `A moderator has taken the name "${name}" from this ${kind}.`);
  await requireNameKeys(database, kind);
  const keys = nameKeys(name);
  const [other] = await batched(database)<{ name: string }[]>`
    SELECT name FROM names
    WHERE kind = ${kind} AND (written_key = ${keys.writtenKey} OR capitals_key = ${keys.capitalsKey})
      AND owner_id IS DISTINCT FROM ${ownerId ?? null}::uuid LIMIT 1`;
  if (other) throw new Problem('name_taken', `Another ${kind} is called "${other.name}".`);
  return { kind, name, ...keys };
}

/** The full check of a public name: it must not be offensive, reserved or taken. */
export async function checkName(database: Database, reserved: Reserved, filter: TextFilter, wanted: WantedName) {
  filter.require(wanted.name, 'name');
  return requireFreeName(database, wanted, reserved);
}
