// Finds the homes of players who stay away, from the kernel's record of when each was last seen.
import { type Chore, DAY_MS, HOUR_MS, Prisma, type ReadContext } from '#server';
import { worldContract } from './contract/index.js';
import type { Contract } from './state.js';
import { worldObjects } from './stored.js';

const HOMES_PER_MESSAGE = 500;
const CANDIDATES = 100;

/**
 * Each home, with when it is due to go. `dueAt` is null until half of that time has passed, from when a full world may
 * take its place. A deleted guild's is due at once.
 */
function homes({ content, now }: ReadContext<Contract>, rows: Prisma.Sql): Prisma.Sql {
  const { absentDays, newcomerAbsentDays } = content.settings.world;
  return Prisma.sql`(
    SELECT world_id AS "worldId", g.id AS "guildId", (object ->> 'removeAt')::float8 AS "removeAt",
      CASE WHEN g.name = '' THEN 0 WHEN seen + allowed / 2 <= ${now}::float8 THEN round(seen + allowed) END AS "dueAt"
    FROM ${rows} JOIN guilds g ON g.id = (object ->> 'guildId')::uuid LEFT JOIN last_seen s ON s.guild_id = g.id,
      LATERAL (SELECT (g.document ->> 'foundedAt')::float8 AS founded) f,
      LATERAL (SELECT coalesce(extract(epoch FROM s.at)::float8 * 1000, founded) AS seen) l,
      LATERAL (SELECT ${DAY_MS}::float8 * CASE WHEN seen - founded < ${DAY_MS}::float8
        THEN ${Math.min(newcomerAbsentDays, absentDays)}::float8 ELSE ${absentDays}::float8 END AS allowed) a
    WHERE object ->> 'kind' = 'home') homes`;
}

/** The guilds that a full world may remove, the soonest due first. */
export async function absentGuilds(server: ReadContext<Contract>, worldId: string): Promise<string[]> {
  const marked = Prisma.sql`world_id = ${worldId}::uuid AND document LIKE '%"removeAt":%'`;
  const rows = await server.database.query<{ guildId: string }[]>`
    SELECT "guildId" FROM ${homes(server, worldObjects('home', marked))}
    WHERE "dueAt" IS NOT NULL ORDER BY "dueAt" LIMIT ${CANDIDATES}`;
  return rows.map(({ guildId }) => guildId);
}

/** Tells each world of the homes to mark, to unmark and to remove. Hearing that twice does no harm. */
export const reportAbsences: Chore<Contract> = {
  everyMs: HOUR_MS,
  async run(server) {
    const batches = await server.database.query<{ id: string; input: { guildId: string; dueAt: number | null }[] }[]>`
      SELECT "worldId" AS id, json_agg(json_build_object('guildId', "guildId", 'dueAt', "dueAt")) AS input FROM (
        SELECT *, row_number() OVER (PARTITION BY "worldId") / ${HOMES_PER_MESSAGE}::int AS batch
        FROM ${homes(server, worldObjects('home'))}
        WHERE ("dueAt" IS NULL) <> ("removeAt" IS NULL) OR "removeAt" <= ${server.now}::float8) changed
      GROUP BY "worldId", batch`;
    if (batches.length > 0) await server.post(worldContract.messages.absences, batches);
  },
};
