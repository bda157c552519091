import type { Database } from '#store';

/** Gives the name of each of these guilds that exists. A deleted guild has none. */
export async function guildNames(database: Database, ids: string[]): Promise<Map<string, string>> {
  const rows = await database.$queryRaw<
    { id: string; name: string }[]
  >`SELECT id, name FROM guilds WHERE id = ANY (${ids}::uuid[]) AND name <> ''`;
  return new Map(rows.map(({ id, name }) => [id, name]));
}
