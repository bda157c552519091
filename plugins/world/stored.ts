// What the kernel must know of the worlds' tables.
import { NIL } from 'uuid';
import { uuid, z } from '#contract';
import {
  amountsAt,
  eraseReceipts,
  type HolderSource,
  idsAt,
  pagedSection,
  Prisma,
  Problem,
  type StoredData,
  wholeSection,
  writer,
} from '#server';
import { worldContract } from './contract/index.js';
import { refreshWorlds } from './marches.js';
import { type Contract, type Reader, type State, toWorld } from './state.js';

const { sql } = Prisma;

const eraseReports = writer<Record<never, never>>({
  columns: {},
  sql: (source) => `DELETE FROM world_reports WHERE guild_id = ANY (ARRAY(SELECT actor FROM ${source}))`,
});

/** A guild that found no room in a world has nothing there. */
export const placesIn = (guild: Reader, worldId: string) =>
  guild.call(toWorld(worldContract.operations.getHome), worldId, { worldId }).catch((error: unknown) => {
    if (error instanceof Problem && error.code === 'not_found') return undefined;
    throw error;
  });

/** World objects are stored as text, so only those that may be of the kind are parsed. */
export const worldObjects = (kind: string, filter = sql`true`) => sql`(
  SELECT world_id, world_id || ':' || id AS name, document::jsonb AS object FROM world_objects
  WHERE document LIKE ${`%"kind":"${kind}"%`} AND ${filter} OFFSET 0) objects`;

const onMarches = (found: Prisma.Sql): HolderSource => ({
  place: 'marches',
  query: () => sql`SELECT asset, object ->> 'guildId' AS holder FROM ${worldObjects('march')}, ${found}`,
});

export const stored: StoredData<Contract, State> = {
  exports: {
    worlds: wholeSection((guild) =>
      Promise.all(guild.state.worldIds.map(async (worldId) => ({ worldId, ...(await placesIn(guild, worldId)) }))),
    ),
    worldReports: pagedSection(
      z.tuple([uuid, uuid]),
      ({ database, id }, [worldId, battleId]: [string, string] = [NIL, NIL], take) => database.query<
        { worldId: string; battleId: string }[]
      >`
        SELECT world_id AS "worldId", battle_id AS "battleId", document AS report FROM world_reports
        WHERE guild_id = ${id}::uuid AND (world_id, battle_id) > (${worldId}::uuid, ${battleId}::uuid)
        ORDER BY world_id, battle_id LIMIT ${take}`,
      ({ worldId, battleId }): [string, string] => [worldId, battleId],
    ),
  },

  erase(guild, { worldIds }) {
    // Its worlds must still hear that it has left its alliance.
    guild.set({ worldIds });
    refreshWorlds(guild);
    guild.write(eraseReports({}), ...worldIds.map((actorId) => eraseReceipts({ actorId, guildId: guild.id })));
  },

  goodsInTransit: `
    SELECT key AS asset, value::bigint AS amount FROM world_objects, jsonb_each_text(document::jsonb -> 'plunder')
    WHERE document LIKE '%"plunder":%'`,

  holders: [
    onMarches(amountsAt('object', '$.load')),
    onMarches(amountsAt('object', '$.plunder')),
    onMarches(amountsAt('object', '$.spoils')),
    onMarches(idsAt('object', '$.team.guildmasterId', 'guildmaster:')),
    onMarches(idsAt('object', '$.team.artifactIds[*]', 'artifact:')),
    onMarches(idsAt('object', '$.team.units[*].vesselId', 'vessel:')),
    onMarches(idsAt('object', '$.team.units[*].relicId', 'relic:')),
    onMarches(idsAt('object', '$.team.units[*].itemIds[*]', 'item:')),
    onMarches(idsAt('object', '$.team.units[*].perkIds[*]', 'perk:')),
  ],
};
