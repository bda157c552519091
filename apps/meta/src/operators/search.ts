import { paged, readSearchCursor, searchNames } from '#server';
import { type Database, Prisma } from '#store';
import type { GuildDocument } from '../guild/state.js';

interface Query {
  readonly search: string;
  readonly cursor?: string | undefined;
  readonly limit: number;
}

/** Deleted guilds are left out by their lack of a name. */
const select = (database: Database, rest: Prisma.Sql) => database.query<
  { id: string; name: string; gold: number; plugins: GuildDocument['plugins']; createdAt: Date }[]
>`
  SELECT id, name, created_at AS "createdAt", document -> 'plugins' AS plugins,
    coalesce((document #> '{holdings,gold}')::float8, 0) AS gold
  FROM guilds WHERE name <> '' AND ${rest}`;

function olderThan(cursor: string | undefined): Prisma.Sql {
  if (!cursor) return Prisma.sql`true`;
  const [id, time] = readSearchCursor(cursor);
  return Prisma.sql`(created_at, id) < (${new Date(parseInt(time.slice(0, 13)) || 0)}, ${id}::uuid)`;
}

export async function findGuilds(database: Database, query: Query) {
  const { search, cursor, limit } = query;
  if (!search.trim()) {
    const newest = Prisma.sql`${olderThan(cursor)} ORDER BY created_at DESC, id DESC LIMIT ${limit + 1}`;
    return paged(await select(database, newest), limit, ({ id, createdAt }) => `${id}${+createdAt}`);
  }
  const [found, next] = await searchNames(database, 'guild', query);
  const ids = Prisma.sql`${found.map(({ id }) => id)}::uuid[]`;
  return [await select(database, Prisma.sql`id = ANY (${ids}) ORDER BY array_position(${ids}, id)`), next] as const;
}
