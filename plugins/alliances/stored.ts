// What the kernel must know of the alliances' tables.
import { NIL } from 'uuid';
import { uuid } from '#contract';
import { pagedSection, type StoredData, wholeSection, withLookup } from '#server';
import { migrations } from './ban-rows.js';
import { alliancesContract } from './contract/index.js';
import { allianceOf } from './rows.js';
import { ALLIANCE } from './state.js';

const omit = { guildId: true } as const;

export const stored: StoredData<typeof alliancesContract, object> = {
  migrations,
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
    allianceBans: pagedSection(
      uuid,
      ({ database, id }, after: string = NIL, take) => database.query<{ allianceId: string }[]>`
        SELECT alliance_id AS "allianceId", kind, at FROM alliance_bans
        WHERE guild_id = ${id}::uuid AND alliance_id > ${after}::uuid ORDER BY alliance_id LIMIT ${take}`,
      ({ allianceId }) => allianceId,
    ),
  },

  // Each alliance that holds a seat, a request or a ban of the guild erases that itself.
  erase: withLookup(
    ({ database, id }) => database.query<{ id: string }[]>`
      SELECT alliance_id AS id FROM memberships WHERE guild_id = ${id}::uuid
      UNION SELECT alliance_id FROM alliance_requests WHERE guild_id = ${id}::uuid
      UNION SELECT alliance_id FROM alliance_bans WHERE guild_id = ${id}::uuid`,
    (guild, _, alliances) => alliances.forEach(({ id }) => guild.send(alliancesContract.messages.guildGone, id, {})),
  ),

  async playerFields(guild) {
    const id = await allianceOf(guild, guild.id);
    return { alliance: id && { id, name: (await guild.load(ALLIANCE, [id])).get(id)?.state.name } };
  },
};
