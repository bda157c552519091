import type { Database } from '#store';

/** Gives the name of each of these guilds that exists. */
export async function guildNames(database: Database, ids: string[]): Promise<Map<string, string>> {
  const rows = await database.$queryRaw<
    { id: string; name: string }[]
  >`SELECT id, name FROM guilds WHERE id = ANY (${ids}::uuid[])`;
  return new Map(rows.map(({ id, name }) => [id, name]));
}
