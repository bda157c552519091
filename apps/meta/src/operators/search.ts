import { paged, readSearchCursor, searchByName } from '#server';
import { type Database, Prisma } from '#store';
import type { GuildDocument } from '../guild/state.js';

interface Query {
  readonly search: string;
  readonly cursor?: string | undefined;
  readonly limit: number;
}

function newest(cursor: string | undefined): Prisma.Sql {
  const order = Prisma.sql`ORDER BY created_at DESC, id DESC`;
  if (!cursor) return Prisma.sql`true ${order}`;
  const [id, time] = readSearchCursor(cursor);
  return Prisma.sql`(created_at, id) < (${new Date(parseInt(time.slice(0, 13)) || 0)}, ${id}::uuid) ${order}`;
}

export async function findGuilds(database: Database, { search, cursor, limit }: Query) {
  const wanted = search.trim();
  // Deleted guilds are left out by their lack of a name.
  const rows = await database.$queryRaw<
    { id: string; slug: string; name: string; gold: number; plugins: GuildDocument['plugins']; createdAt: Date }[]
  >`
    SELECT id, slug, name, created_at AS "createdAt", document -> 'plugins' AS plugins,
      coalesce((document #> '{holdings,gold}')::float8, 0) AS gold
    FROM guilds WHERE name <> '' AND ${wanted ? searchByName(wanted, cursor) : newest(cursor)} LIMIT ${limit + 1}`;
  return paged(rows, limit, ({ id, slug, createdAt }) => `${id}${wanted ? slug : +createdAt}`);
}
