import { Problem, uuid } from '#protocol';
import { Prisma } from '#store';
import { slugOf } from './values.js';

/** A cursor is the last row's id, and then the value by which it was ordered. */
export function readSearchCursor(cursor: string): [id: string, value: string] {
  const id = cursor.slice(0, 36);
  if (!uuid.safeParse(id).success) throw new Problem('invalid_input', 'cursor: must be the `next` of a page');
  return [id, cursor.slice(36)];
}

/**
 * The column `slug` begins with this. The subquery hides the range's end from the planner, which would take a narrow range
 * for one row, and then sort all its matches where it could stop at the end of a page.
 */
export const slugBeginsWith = (prefix: string): Prisma.Sql =>
  Prisma.sql`slug ~>=~ ${prefix} AND slug ~<~ (SELECT ${`${prefix}\u{10ffff}`}::text)`;

/**
 * The condition and the order of a search by id or by the beginning of a name, for a table with the columns `id` and
 * `slug`. The `~` operators compare bytes, as a `text_pattern_ops` index does, in any collation.
 */
export function searchByName(search: string, cursor: string | undefined): Prisma.Sql {
  if (uuid.safeParse(search).success) return Prisma.sql`id = ${search}::uuid`;
  const prefix = slugOf(search);
  const [id, slug] = cursor ? readSearchCursor(cursor) : [null, prefix];
  return Prisma.sql`${slugBeginsWith(prefix)} AND slug ~>=~ ${slug}
    AND (slug = ${slug} AND id <= ${id}::uuid) IS NOT TRUE ORDER BY slug USING ~<~, id`;
}
