import { defineActor, Problem } from '#server';
import { admission } from './admission.js';
import { authorityOf } from './authority.js';
import { bans } from './bans.js';
import { alliancesContract } from './contract/index.js';
import { departure, guildGone } from './departure.js';
import { overview } from './overview.js';
import { roles } from './roles.js';
import { loadCache } from './rows.js';
import { ALLIANCE } from './state.js';
import { payHeirLater, returned, treasury } from './treasury.js';

export const DONATION = 'alliance.donation';

const { leaveAlliance, inspectAlliance } = alliancesContract.operations;

/** A repeat of the last member's leaving must still get its first answer, and operators can still look. */
const OUTLASTING = new Set<string>([leaveAlliance.name, inspectAlliance.name]);

/** Its holdings are the treasury. */
export const allianceActor = defineActor(alliancesContract, {
  ...ALLIANCE,
  ids: 'generated',
  idOf: ({ allianceId }: { allianceId: string }) => allianceId,
  loadCache,
  admit({ id, state }, operationName) {
    if (state.leaderId === null && !OUTLASTING.has(operationName)) {
      throw new Problem('not_found', `There is no alliance ${id}.`);
    }
  },
  operations: {
    ...overview,
    ...admission,
    ...departure,
    ...bans,
    ...roles,
    ...treasury,
  },
  messages: {
    guildGone,
    permissionsOf: (alliance, { guildId }) => authorityOf(alliance, guildId)?.permissions ?? null,
    donation(alliance) {
      if (!alliance.cache.members.has(alliance.senderId)) throw new Problem('forbidden', 'The donor has left.');
      alliance.receive(DONATION);
    },
  },
  timers: { payHeir: payHeirLater },
  returned,
});
