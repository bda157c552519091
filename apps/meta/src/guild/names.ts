import type { GuildSummary } from '#server';
import { anyOf, type Database } from '#store';
import { muteOf } from './state.js';

/** No player may choose a name of this form, so a new guild needs no check of it. */
export const defaultName = (guildId: string) => `Guild ${guildId.slice(0, 8)}`;

/** Gives the name of each of these guilds that exists. A deleted guild has none. */
export async function guildNames(database: Database, ids: readonly string[]): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const rows = await database.query<
    { id: string; name: string }[]
  >`SELECT id, name FROM guilds WHERE id = ${anyOf(ids)} AND name <> ''`;
  return new Map(rows.map(({ id, name }) => [id, name]));
}

/** Gives the name, holdings and mute of each of these guilds that exists. */
export async function guildSummaries(database: Database, ids: readonly string[], now: number) {
  const rows = await database.query<({ id: string } & GuildSummary)[]>`
    SELECT id, name, document -> 'holdings' AS holdings, document -> 'mutedUntil' AS "mutedUntil"
    FROM guilds WHERE id = ${anyOf(ids)} AND name <> ''`;
  return new Map(rows.map(({ id, ...guild }) => [id, { ...guild, mutedUntil: muteOf(guild, now) }]));
}
