// A search reads ranges of plain indexes, and stops at the end of its page. So it is quick however many names match,
// and needs no extension of PostgreSQL, which a host may lack and a backup of one schema would leave out.
// OFFSET 0 keeps a subquery a probe for each row, where the planner might otherwise hash a whole table.
import { type Database, Prisma } from '#store';
import { readSearchCursor, slugBeginsWith } from '../search.js';
import { paged } from '../values.js';
import { requireNameKeys } from './claims.js';
import { foldName } from './words.js';

const NO_ID = '00000000-0000-0000-0000-000000000000';
const LAST_CHARACTER = '\u{10ffff}';
const NO_MATCH = Prisma.sql`false`;
const DEFAULT_WORD = 'guild ';

export interface NameQuery {
  readonly search: string;
  readonly cursor?: string | undefined;
  readonly limit: number;
}

/** Whether the column `id` begins with this text, if that is an id or at least the 8 characters that pages show. */
export function hasIdLike(text: string): Prisma.Sql {
  const digits = text.replaceAll('-', '');
  if (!/^[0-9a-f]{8,32}$/.test(digits)) return NO_MATCH;
  return Prisma.sql`id BETWEEN ${digits.padEnd(32, '0')}::uuid AND ${digits.padEnd(32, 'f')}::uuid`;
}

/** The row after which a page begins. A match by id has no words. */
type Start = readonly [id: string, words: string];

function byId(kind: string, hasId: Prisma.Sql, [lastId, lastWords]: Start): Prisma.Sql {
  const owners =
    kind === 'guild'
      ? Prisma.sql`SELECT id FROM guilds WHERE name <> ''`
      : Prisma.sql`SELECT owner_id AS id FROM names WHERE kind = ${kind}`;
  return Prisma.sql`
    SELECT id, '' AS words FROM (${owners}) owners WHERE ${hasId} AND ${!lastWords} AND id > ${lastId}::uuid ORDER BY id`;
}

/** A name with two matching words is listed under the first in order. */
function byWords(kind: string, prefix: string, hasId: Prisma.Sql, start: Start): Prisma.Sql {
  // PostgreSQL starts reading the index at the row comparison, whatever other lower bound there is.
  const [id, words] = start[1] >= prefix ? start : [NO_ID, prefix];
  return Prisma.sql`
    SELECT id, words FROM (SELECT owner_id AS id, kind, words FROM name_words) w
    WHERE kind = ${kind} AND (words, id) > (${words}, ${id}::uuid) AND words < ${prefix + LAST_CHARACTER} AND (${hasId}) IS NOT TRUE
      AND NOT EXISTS (SELECT FROM name_words earlier WHERE (earlier.owner_id, earlier.kind) = (w.id, w.kind)
        AND strpos(earlier.words, ${prefix}) = 1 AND earlier.words < w.words OFFSET 0)
    ORDER BY words, id`;
}

/** Default names, such as "Guild 1a2b3c4d", have no words stored, so that a new guild costs nothing more. */
function byDefaultName(prefix: string, hasId: Prisma.Sql, [lastId, lastWords]: Start): Prisma.Sql {
  const slug = /^[0-9a-f]+$/.test(prefix) ? DEFAULT_WORD + prefix : prefix;
  return Prisma.sql`
    SELECT id, slug AS words FROM guilds
    WHERE ${slugBeginsWith(slug)}
      AND slug ~>=~ ${`${DEFAULT_WORD}0`} AND slug ~<~ ${`${DEFAULT_WORD}g`}
      AND slug ~>=~ ${lastWords} AND (slug = ${lastWords} AND id <= ${lastId}::uuid OR ${hasId}) IS NOT TRUE
      AND NOT EXISTS (SELECT FROM names WHERE (owner_id, kind) = (id, 'guild') OFFSET 0)
    ORDER BY slug USING ~<~, id`;
}

/**
 * Finds the owners of one kind of claimed names, by id or by the beginning of any word, whatever its case and accents.
 * Gives a page of ids, each once, and its `next`. Matches by id come first.
 */
export async function searchNames(database: Database, kind: string, { search, cursor, limit }: NameQuery) {
  await requireNameKeys(database, kind);
  const prefix = foldName(search) || search;
  const start: Start = cursor ? readSearchCursor(cursor) : [NO_ID, ''];
  const hasId = hasIdLike(prefix);
  const pages = [
    ...(hasId === NO_MATCH ? [] : [byId(kind, hasId, start)]),
    byWords(kind, prefix, hasId, start),
    ...(kind === 'guild' ? [byDefaultName(prefix, hasId, start)] : []),
  ].map((matches) => Prisma.sql`SELECT id, words COLLATE "C" FROM (${matches} LIMIT ${limit + 1}) page`);
  const rows = await database.query<{ id: string; words: string }[]>`
    ${Prisma.join(pages, ' UNION ALL ')} ORDER BY words, id LIMIT ${limit + 1}`;
  return paged(rows, limit, ({ id, words }) => id + words);
}
