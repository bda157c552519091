import type { Database } from '#store';
import type { Holdings } from '../ledger/book.js';

/** Gives the name of each of these guilds that exists. A deleted guild has none. */
export async function guildNames(database: Database, ids: readonly string[]): Promise<Map<string, string>> {
  const rows = await database.$queryRaw<
    { id: string; name: string }[]
  >`SELECT id, name FROM guilds WHERE id = ANY (${ids}::uuid[]) AND name <> ''`;
  return new Map(rows.map(({ id, name }) => [id, name]));
}

/** Gives the name and holdings of each of these guilds that exists. */
export async function guildHoldings(database: Database, ids: readonly string[]) {
  const rows = await database.$queryRaw<{ id: string; name: string; holdings: Holdings }[]>`
    SELECT id, name, document -> 'holdings' AS holdings FROM guilds WHERE id = ANY (${ids}::uuid[]) AND name <> ''`;
  return new Map(rows.map(({ id, ...guild }) => [id, guild]));
}
