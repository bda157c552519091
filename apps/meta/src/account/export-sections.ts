// Everything that the kernel stores about a player. Plugins add the sections of their own tables.
import { NIL } from 'uuid';
import { z } from 'zod';
import { LIMITS, text, uuid } from '#protocol';
import { pagedSection, wholeSection } from '#server';
import type { Database } from '#store';
import { type Battle, battleView } from '../battle-records/rows.js';
import type { ReadContext } from '../guild/read-context.js';
import type { Sections } from './export.js';
import { identityViews } from './identities.js';

async function saves(database: Database, { id: guildId, state }: ReadContext, after = '', take: number) {
  const keys: string[] = [];
  let bytes = 0;
  for (const key of [...state.saves.keys()].filter((other) => other > after).sort()) {
    keys.push(key);
    if (bytes >= LIMITS.exportPageBytes || keys.length === take) break;
    bytes += state.saves.get(key)?.bytes ?? 0;
  }
  const rows = await database.save.findMany({ where: { guildId, key: { in: keys } }, omit: { guildId: true } });
  return rows.sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** Each battle includes only this guild's team, since the opponent's is another player's data. */
const battles = (database: Database, side: 0 | 1) =>
  pagedSection(
    uuid,
    async ({ id }: ReadContext, gt, take) => {
      const whose = side === 0 ? { guildId: id } : { defenderId: id, settledAt: { not: null } };
      const where = { ...whose, id: { gt } };
      const rows = await database.battle.findMany({ where, orderBy: { id: 'asc' }, take });
      return rows.map((row) => ({
        ...battleView(row as unknown as Battle, id),
        team: (JSON.parse(row.input) as { teams: unknown[] }).teams[side],
      }));
    },
    ({ id }) => id,
  );

export const kernelSections = (database: Database): Sections => ({
  guild: wholeSection(({ id, state }) => [{ id, ...state.document }]),
  identities: wholeSection((guild) => identityViews(database, guild)),
  sessions: wholeSection(({ state }) =>
    [...state.sessions].map(([id, { expiresAt }]) => ({ id, expiresAt: new Date(expiresAt) })),
  ),
  lastSeen: wholeSection(({ id: guildId }) => database.lastSeen.findMany({ where: { guildId }, select: { at: true } })),
  saves: pagedSection(
    text(1, 128),
    (guild, after, take) => saves(database, guild, after, take),
    ({ key }) => key,
  ),
  ledger: pagedSection(
    z.int32(),
    ({ id: ownerId }, gt, take) =>
      database.ledgerEntry.findMany({
        where: { ownerId, number: { gt } },
        orderBy: { number: 'asc' },
        omit: { ownerId: true, position: true },
        take,
      }),
    ({ number }) => number,
  ),
  battles: battles(database, 0),
  defences: battles(database, 1),
  liveCommands: pagedSection(
    z.tuple([uuid, z.int32()]),
    ({ id }, [battleId, number]: [string, number] = [NIL, 0], take) => database.query<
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
  challenge: wholeSection(({ id: challengerId }) => database.challenge.findMany({ where: { challengerId } })),
  collections: pagedSection(
    z.tuple([text(1, 512), text(1, 512)]),
    ({ id }, [collection, key]: [string, string] = ['', ''], take) => database.query<
      { collection: string; key: string }[]
    >`
      SELECT collection, key, value FROM collection_entries
      WHERE owner_id = ${id}::uuid AND (collection, key) > (${collection}, ${key}) ORDER BY collection, key LIMIT ${take}`,
    ({ collection, key }): [string, string] => [collection, key],
  ),
  operatorActions: pagedSection(
    z.int(),
    ({ id: target }, gt, take) =>
      database.auditEntry.findMany({
        where: { target, id: { gt } },
        orderBy: { id: 'asc' },
        select: { id: true, at: true, action: true, reason: true },
        take,
      }),
    ({ id }) => Number(id),
  ),
  idempotencyKeys: pagedSection(
    text(1, 512),
    ({ id: actorId }, gt, take) =>
      database.receipt.findMany({
        where: { actorId, key: { gt } },
        orderBy: { key: 'asc' },
        select: { key: true, createdAt: true },
        take,
      }),
    ({ key }) => key,
  ),
});
