// What the kernel must know of the alliances' tables.
import { NIL } from 'uuid';
import { uuid, z } from '#contract';
import { pagedSection, type StoredData, wholeSection, withLookup } from '#server';
import { alliancesContract } from './contract/index.js';
import { allianceOf } from './rows.js';
import { ALLIANCE } from './state.js';

const ROWS_PER_SWEEP = 5000;
const omit = { guildId: true } as const;

export const stored: StoredData<typeof alliancesContract, object> = {
  exports: {
    membership: wholeSection(({ database, id: guildId }) => database.membership.findMany({ where: { guildId }, omit })),
    allianceRequests: pagedSection(
      uuid,
      ({ database, id: guildId }, gt, take) =>
        database.allianceRequest.findMany({
          where: { guildId, allianceId: { gt } },
          orderBy: { allianceId: 'asc' },
          omit,
          take,
        }),
      ({ allianceId }) => allianceId,
    ),
    chat: pagedSection(
      z.tuple([uuid, z.int32()]),
      ({ database, id }, [allianceId, number]: [string, number] = [NIL, 0], take) => database.$queryRaw<
        { allianceId: string; number: number }[]
      >`
        SELECT alliance_id AS "allianceId", number, name, text, at FROM chat
        WHERE guild_id = ${id}::uuid AND (alliance_id, number) > (${allianceId}::uuid, ${number})
        ORDER BY alliance_id, number LIMIT ${take}`,
      ({ allianceId, number }): [string, number] => [allianceId, number],
    ),
  },

  // Each alliance that holds a seat, a request or chat of the guild erases that itself.
  erase: withLookup(
    ({ database, id }) => database.$queryRaw<{ id: string }[]>`
      SELECT alliance_id AS id FROM memberships WHERE guild_id = ${id}::uuid
      UNION SELECT alliance_id FROM alliance_requests WHERE guild_id = ${id}::uuid
      UNION SELECT alliance_id FROM chat WHERE guild_id = ${id}::uuid`,
    (guild, _, alliances) => alliances.forEach(({ id }) => guild.send(alliancesContract.messages.guildGone, id, {})),
  ),

  /** An alliance's newest message stays, since the next one's number follows from it. */
  async clearOld({ database }, before) {
    const sweep = () => database.$executeRaw`
      DELETE FROM chat WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM chat c WHERE at < ${before}
          AND EXISTS (SELECT FROM chat WHERE alliance_id = c.alliance_id AND number > c.number) LIMIT ${ROWS_PER_SWEEP}))`;
    while ((await sweep()) === ROWS_PER_SWEEP);
  },

  async playerFields(guild) {
    const id = await allianceOf(guild, guild.id);
    return { alliance: id && { id, name: (await guild.load(ALLIANCE, [id])).get(id)?.state.name } };
  },
};
