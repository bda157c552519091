// A shared battle can be read for as long as a message that shares it can.
import { Problem } from '#server';
import { blockedBy, groupChannels } from './access.js';
import { visibleTo } from './history.js';
import type { Reader, Server } from './state.js';

/** A battle that was only shown to the guild cannot be passed on, and gets the same answer as one that does not exist. */
export async function requireOwnBattle({ database }: Server, guildId: string, id: string): Promise<void> {
  const [battle] = await database.query<{ status: string; hasReplay: boolean }[]>`
    SELECT status, EXISTS (SELECT FROM replays WHERE battle_id = id) AS "hasReplay" FROM battles
    WHERE id = ${id}::uuid AND ${guildId}::uuid IN (guild_id, defender_id)`;
  if (!battle) throw new Problem('not_found', `The guild has no battle ${id}.`);
  if (!battle.hasReplay)
    throw new Problem('no_replay', `Only a battle with a replay can be shared, and this one is "${battle.status}".`);
}

export async function showsBattle(guild: Reader, battleId: string): Promise<boolean> {
  const { id, database } = guild;
  const [channels, blocked] = await Promise.all([groupChannels(guild, id), blockedBy(guild, id)]);
  const found = await database.query<unknown[]>`
    SELECT 1 FROM chat m
    WHERE m.battle_id = ${battleId}::uuid AND ${visibleTo(id, blocked)}
      AND (m.channel = ANY (${channels.map((channel) => channel.id)}::text[]) OR m.channel LIKE ${`direct:%${id}%`})
    LIMIT 1`;
  return found.length > 0;
}
