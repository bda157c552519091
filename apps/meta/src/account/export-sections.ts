// Everything that is stored about a player. A table with a guild's rows needs a section here.
import { NIL } from 'uuid';
import { z } from 'zod';
import type { Router } from '#actors';
import { WORLD } from '#platform';
import { api, LIMITS, Problem, text, uuid } from '#protocol';
import type { Database } from '#store';
import { type Battle, battleView } from '../battles/rows.js';
import type { Seen } from '../guild/handlers.js';
import { identityViews } from './identities.js';

interface Section {
  readonly key: z.ZodType;
  /** Records after that key, each with its own, and at least one more than fits a page if there are more. */
  readonly read: (
    database: Database,
    seen: Seen,
    after: never,
    router: Router,
  ) => Promise<[key: unknown, record: object][]>;
}

const section = <Key, Row extends object>(
  key: z.ZodType<Key>,
  rows: (database: Database, seen: Seen, after: Key | undefined) => Promise<Row[]>,
  keyOf: (row: Row) => Key,
): Section => ({
  key,
  read: async (database, seen, after: Key | undefined) =>
    (await rows(database, seen, after)).map((row) => [keyOf(row), row]),
});

/** For what a limit keeps small. */
const whole = (rows: (database: Database, seen: Seen, router: Router) => object[] | Promise<object[]>): Section => ({
  key: z.int32().min(0),
  read: async (database, seen, after: number | undefined, router) =>
    (await rows(database, seen, router)).map((row, index): [number, object] => [index + 1, row]).slice(after),
});

const take = LIMITS.pageSize + 1;
const omit = { guildId: true } as const;

async function saves(database: Database, { id: guildId, state }: Seen, after = '') {
  const keys: string[] = [];
  let bytes = 0;
  for (const key of [...state.saves.keys()].filter((other) => other > after).sort()) {
    keys.push(key);
    if (bytes >= LIMITS.exportPageBytes || keys.length === take) break;
    bytes += state.saves.get(key)?.bytes ?? 0;
  }
  const rows = await database.save.findMany({ where: { guildId, key: { in: keys } }, omit });
  return rows.sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** With the guild's own team: the other's is that player's secret. */
const battles = (side: 0 | 1) =>
  section(
    uuid,
    async (database, { id }, gt) => {
      const whose = side === 0 ? { guildId: id } : { defenderId: id, settledAt: { not: null } };
      const where = { ...whose, id: { gt } };
      const rows = await database.battle.findMany({ where, orderBy: { id: 'asc' }, omit: { log: true }, take });
      return rows.map((row) => ({
        ...battleView(row as unknown as Battle, id),
        team: (JSON.parse(row.input) as { teams: unknown[] }).teams[side],
      }));
    },
    ({ id }) => id,
  );

/** A guild that found no room in a world has nothing there. */
const places = (router: Router, by: string, worldId: string) =>
  router
    .call<object>({ kind: WORLD, id: worldId, op: api.getHome.name, by, input: {} }, true)
    .catch((error: unknown) => {
      if (error instanceof Problem && error.code === 'not_found') return {};
      throw error;
    });

export const SECTIONS: Readonly<Record<string, Section>> = {
  guild: whole((_, { id, state }) => [{ id, ...state.document }]),
  identities: whole(identityViews),
  sessions: whole((_, { state }) =>
    [...state.sessions].map(([id, { expiresAt }]) => ({ id, expiresAt: new Date(expiresAt) })),
  ),
  saves: section(text(1, 128), saves, ({ key }) => key),
  ledger: section(
    z.int32(),
    (database, { id: ownerId }, gt) =>
      database.ledgerEntry.findMany({
        where: { ownerId, number: { gt } },
        orderBy: { number: 'asc' },
        omit: { ownerId: true },
        take,
      }),
    ({ number }) => number,
  ),
  battles: battles(0),
  defences: battles(1),
  liveCommands: section(
    z.tuple([uuid, z.int32()]),
    (database, { id }, [battleId, number]: [string, number] = [NIL, 0]) => database.$queryRaw<
      { battleId: string; number: number }[]
    >`
      SELECT battle_id AS "battleId", number, tick, command::json, at
      FROM (SELECT id AS battle_id, 'a' AS side FROM battles WHERE guild_id = ${id}::uuid AND live
        UNION ALL SELECT id, 'b' FROM battles WHERE defender_id = ${id}::uuid AND live) fought
      JOIN live_commands USING (battle_id, side)
      WHERE battle_id >= ${battleId}::uuid AND (battle_id, number) > (${battleId}::uuid, ${number})
      ORDER BY battle_id, number LIMIT ${take}`,
    ({ battleId, number }): [string, number] => [battleId, number],
  ),
  challenge: whole((database, { id: challengerId }) => database.challenge.findMany({ where: { challengerId } })),
  standings: section(
    z.int32(),
    (database, { id: guildId }, gt) =>
      database.standing.findMany({ where: { guildId, season: { gt } }, orderBy: { season: 'asc' }, omit, take }),
    ({ season }) => season,
  ),
  mail: section(
    z.int(),
    (database, { id: guildId }, gt) =>
      database.mail.findMany({ where: { guildId, id: { gt } }, orderBy: { id: 'asc' }, omit, take }),
    ({ id }) => Number(id),
  ),
  mailMarks: section(
    z.int(),
    (database, { id: guildId }, gt) =>
      database.mailMark.findMany({ where: { guildId, mailId: { gt } }, orderBy: { mailId: 'asc' }, omit, take }),
    ({ mailId }) => Number(mailId),
  ),
  membership: whole((database, { id: guildId }) => database.membership.findMany({ where: { guildId }, omit })),
  allianceRequests: section(
    uuid,
    (database, { id: guildId }, gt) =>
      database.allianceRequest.findMany({
        where: { guildId, allianceId: { gt } },
        orderBy: { allianceId: 'asc' },
        omit,
        take,
      }),
    ({ allianceId }) => allianceId,
  ),
  chat: section(
    z.tuple([uuid, z.int32()]),
    (database, { id }, [allianceId, number]: [string, number] = [NIL, 0]) => database.$queryRaw<
      { allianceId: string; number: number }[]
    >`
      SELECT alliance_id AS "allianceId", number, name, text, at FROM chat
      WHERE guild_id = ${id}::uuid AND (alliance_id, number) > (${allianceId}::uuid, ${number})
      ORDER BY alliance_id, number LIMIT ${take}`,
    ({ allianceId, number }): [string, number] => [allianceId, number],
  ),
  worlds: whole((_, { id, state }, router) =>
    Promise.all(state.document.worldIds.map(async (worldId) => ({ worldId, ...(await places(router, id, worldId)) }))),
  ),
  worldReports: section(
    z.tuple([uuid, uuid]),
    (database, { id }, [worldId, battleId]: [string, string] = [NIL, NIL]) => database.$queryRaw<
      { worldId: string; battleId: string }[]
    >`
      SELECT world_id AS "worldId", battle_id AS "battleId", document AS report FROM world_reports
      WHERE guild_id = ${id}::uuid AND (world_id, battle_id) > (${worldId}::uuid, ${battleId}::uuid)
      ORDER BY world_id, battle_id LIMIT ${take}`,
    ({ worldId, battleId }): [string, string] => [worldId, battleId],
  ),
  operatorActions: section(
    z.int(),
    (database, { id: target }, gt) =>
      database.auditEntry.findMany({
        where: { target, id: { gt } },
        orderBy: { id: 'asc' },
        select: { id: true, at: true, action: true, reason: true },
        take,
      }),
    ({ id }) => Number(id),
  ),
  idempotencyKeys: section(
    text(1, 512),
    (database, { id: actorId }, gt) =>
      database.receipt.findMany({
        where: { actorId, key: { gt } },
        orderBy: { key: 'asc' },
        select: { key: true, createdAt: true },
        take,
      }),
    ({ key }) => key,
  ),
};
