import type { ReadContext } from '#server';
import type { Contract } from './state.js';

/** It reads the guild's stored state and calls no actor, so that a lookup of that same guild may ask it. */
export const homes = ({ database }: ReadContext<Contract>, { guildId }: { guildId: string }) =>
  database.$queryRaw<{ id: string; name: string }[]>`
    SELECT w.id, w.name FROM worlds w, (
      SELECT document #> '{plugins,world,state}' AS state FROM guilds WHERE id = ${guildId}::uuid) guild
    WHERE state -> 'worldIds' @> to_jsonb(w.id) AND NOT coalesce(state -> 'homelessIn' @> to_jsonb(w.id), false)
    ORDER BY w.created_at`;
