import { batchedRead, type GuildSummary } from '#server';
import { anyOf, type Database } from '#store';
import { muteOf } from './state.js';

/** No player may choose a name of this form, so a new guild needs no check of it. */
export const defaultName = (guildId: string) => `Guild ${guildId.slice(0, 8)}`;

const readNames = batchedRead(
  (database, ids) => database.query<{ id: string; name: string }[]>`
    SELECT id, name FROM guilds WHERE id = ${anyOf(ids)} AND name <> ''`,
);

const readSummaries = batchedRead(
  (database, ids) => database.query<({ id: string } & GuildSummary)[]>`
    SELECT id, name, holdings, "mutedUntil" FROM guilds, jsonb_to_record(document) AS fields (holdings jsonb, "mutedUntil" float8)
    WHERE id = ${anyOf(ids)} AND name <> ''`,
);

/** Returns the name of each of these guilds that exists. A deleted guild has none. */
export async function guildNames(database: Database, ids: readonly string[]): Promise<Map<string, string>> {
  return new Map((await readNames(database, ids)).map(({ id, name }) => [id, name]));
}

/** Returns the name, holdings and mute of each of these guilds that exists. */
export async function guildSummaries(database: Database, ids: readonly string[], now: number) {
  const rows = await readSummaries(database, ids);
  return new Map(rows.map(({ id, ...guild }) => [id, { ...guild, mutedUntil: muteOf(guild, now) }]));
}
