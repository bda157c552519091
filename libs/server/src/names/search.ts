// A search reads ranges of plain indexes, and stops at the end of its page. So it is quick however many names match,
// and needs no extension of PostgreSQL, which a host may lack and a backup of one schema would leave out.
import { type Database, Prisma } from '#store';
import { readSearchCursor } from '../search.js';
import { paged } from '../values.js';
import { requireNameKeys } from './claims.js';
import { foldName } from './words.js';

const NO_ID = '00000000-0000-0000-0000-000000000000';
const LAST_CHARACTER = '\u{10ffff}';
const DEFAULT_WORD = 'guild ';

export interface NameQuery {
  readonly search: string;
  readonly cursor?: string | undefined;
  readonly limit: number;
}

/** Whether the column `id` begins with this text, if that is an id or at least the 8 characters that pages show. */
function hasIdLike(text: string): Prisma.Sql {
  const digits = text.replaceAll('-', '');
  if (!/^[0-9a-f]{8,32}$/.test(digits)) return Prisma.sql`false`;
  return Prisma.sql`id BETWEEN ${digits.padEnd(32, '0')}::uuid AND ${digits.padEnd(32, 'f')}::uuid`;
}

/** Default names, such as "Guild 1a2b3c4d", have no words stored, so that a new guild costs nothing more. */
function defaultNames(prefix: string, from: string): Prisma.Sql {
  const slug = /^[0-9a-f]+$/.test(prefix) ? DEFAULT_WORD + prefix : prefix;
  return Prisma.sql`
    SELECT id, slug AS words FROM guilds
    WHERE slug ~>=~ ${slug} AND slug ~<~ ${slug + LAST_CHARACTER} AND slug ~>=~ ${from}
      AND slug ~>=~ ${`${DEFAULT_WORD}0`} AND slug ~<~ ${`${DEFAULT_WORD}g`}
      AND NOT EXISTS (SELECT FROM names WHERE (owner_id, kind) = (id, 'guild') OFFSET 0)`;
}

/**
 * Finds the owners of one kind of claimed names, by id or by the beginning of any word, whatever its case and accents.
 * Gives a page of ids, each once, and its `next`. Matches by id come first.
 */
export async function searchNames(database: Database, kind: string, { search, cursor, limit }: NameQuery) {
  await requireNameKeys(database, kind);
  const prefix = foldName(search) || search;
  const [lastId, lastWords] = cursor ? readSearchCursor(cursor) : [NO_ID, ''];
  const byId = hasIdLike(prefix);
  const owners =
    kind === 'guild'
      ? Prisma.sql`SELECT id FROM guilds WHERE name <> ''`
      : Prisma.sql`SELECT owner_id AS id FROM names WHERE kind = ${kind}`;
  const page = (matches: Prisma.Sql, order = Prisma.empty) => Prisma.sql`(
    SELECT id, words COLLATE "C" FROM (${matches}) matches
    WHERE (words COLLATE "C", id) > (${lastWords}, ${lastId}::uuid) AND (words = '') = (${byId})
    ORDER BY matches.words ${order}, id LIMIT ${limit + 1})`;
  // OFFSET 0 keeps a subquery a probe for each row, where the planner might otherwise hash a whole table.
  const pages = [
    page(Prisma.sql`SELECT id, ''::text AS words FROM (${owners}) owners WHERE ${byId}`),
    page(Prisma.sql`
      SELECT owner_id AS id, words FROM name_words w
      WHERE kind = ${kind} AND words >= greatest(${prefix} COLLATE "C", ${lastWords}) AND words < ${prefix + LAST_CHARACTER}
        AND NOT EXISTS (SELECT FROM name_words earlier WHERE (earlier.owner_id, earlier.kind) = (w.owner_id, w.kind)
          AND starts_with(earlier.words, ${prefix}) AND earlier.words < w.words OFFSET 0)`),
    ...(kind === 'guild' ? [page(defaultNames(prefix, lastWords), Prisma.sql`USING ~<~`)] : []),
  ];
  const rows = await database.$queryRaw<{ id: string; words: string }[]>`
    ${Prisma.join(pages, ' UNION ALL ')} ORDER BY words, id LIMIT ${limit + 1}`;
  return paged(rows, limit, ({ id, words }) => id + words);
}
