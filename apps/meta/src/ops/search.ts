import { Problem, uuid } from '#protocol';
import { type Database, Prisma } from '#store';
import { slugOf } from '../alliances/state.js';
import { paged } from '../rules/collections.js';

interface Query {
  readonly search: string;
  readonly cursor?: string | undefined;
  readonly limit: number;
}

/** A cursor is the last row's id, and then the value by which it was ordered. */
function readCursor(cursor: string): [id: string, value: string] {
  const id = cursor.slice(0, 36);
  if (!uuid.safeParse(id).success) throw new Problem('invalid_input', 'cursor: must be the `next` of a page');
  return [id, cursor.slice(36)];
}

/** Which rows come next, and in what order. The `~` operators compare bytes, as the index does, in any collation. */
function byName(search: string, cursor: string | undefined): Prisma.Sql {
  if (uuid.safeParse(search).success) return Prisma.sql`id = ${search}::uuid`;
  const prefix = slugOf(search);
  const [id, slug] = cursor ? readCursor(cursor) : [null, prefix];
  return Prisma.sql`slug ~>=~ ${prefix} AND slug ~>=~ ${slug} AND slug ~<~ ${`${prefix}\u{10ffff}`}
    AND (slug = ${slug} AND id <= ${id}::uuid) IS NOT TRUE ORDER BY slug USING ~<~, id`;
}

function newest(cursor: string | undefined): Prisma.Sql {
  const order = Prisma.sql`ORDER BY created_at DESC, id DESC`;
  if (!cursor) return Prisma.sql`true ${order}`;
  const [id, time] = readCursor(cursor);
  return Prisma.sql`(created_at, id) < (${new Date(parseInt(time.slice(0, 13)) || 0)}, ${id}::uuid) ${order}`;
}

export async function findGuilds(database: Database, { search, cursor, limit }: Query) {
  const wanted = search.trim();
  // A deleted guild has no name.
  const rows = await database.$queryRaw<
    { id: string; slug: string; name: string; gold: number; rating: number | null; createdAt: Date }[]
  >`
    SELECT id, slug, name, created_at AS "createdAt", (document #> '{arena,rating}')::int AS rating,
      coalesce((document #> '{holdings,gold}')::float8, 0) AS gold
    FROM guilds WHERE name <> '' AND ${wanted ? byName(wanted, cursor) : newest(cursor)} LIMIT ${limit + 1}`;
  return paged(rows, limit, ({ id, slug, createdAt }) => `${id}${wanted ? slug : +createdAt}`);
}

export async function findAlliances(database: Database, { search, cursor, limit }: Query) {
  const rows = await database.$queryRaw<{ id: string; slug: string; document: unknown }[]>`
    SELECT id, slug, document FROM alliances
    WHERE slug IS NOT NULL AND ${byName(search.trim(), cursor)} LIMIT ${limit + 1}`;
  return paged(rows, limit, ({ id, slug }) => id + slug);
}
