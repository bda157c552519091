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
 * The condition and the order of a search by id or by the beginning of a name, for a table with the columns `id` and
 * `slug`. The `~` operators compare bytes, as a `text_pattern_ops` index does, in any collation.
 */
export function searchByName(search: string, cursor: string | undefined): Prisma.Sql {
  if (uuid.safeParse(search).success) return Prisma.sql`id = ${search}::uuid`;
  const prefix = slugOf(search);
  const [id, slug] = cursor ? readSearchCursor(cursor) : [null, prefix];
  return Prisma.sql`slug ~>=~ ${prefix} AND slug ~>=~ ${slug} AND slug ~<~ ${`${prefix}\u{10ffff}`}
    AND (slug = ${slug} AND id <= ${id}::uuid) IS NOT TRUE ORDER BY slug USING ~<~, id`;
}
