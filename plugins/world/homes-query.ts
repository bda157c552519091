import { Prisma, type ReadContext } from '#server';
import { findWorlds } from './directory.js';
import type { Contract } from './state.js';

/** It reads the guild's stored state and calls no actor, so that a lookup of that same guild may ask it. */
export async function homes(server: ReadContext<Contract>, { guildId }: { guildId: string }) {
  const isHome = Prisma.sql`(
    SELECT state -> 'worldIds' @> to_jsonb(w.id) AND NOT coalesce(state -> 'homelessIn' @> to_jsonb(w.id), false)
    FROM (SELECT document #> '{plugins,world,state}' AS state FROM guilds WHERE id = ${guildId}::uuid) guild)`;
  return (await findWorlds(server, isHome)).map(({ id, name }) => ({ id, name }));
}
