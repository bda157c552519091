import { defineActor, Problem } from '#server';
import { admission } from './admission.js';
import { authorise, memberOf } from './authority.js';
import { bans } from './bans.js';
import { alliancesContract } from './contract/index.js';
import { departure, guildGone } from './departure.js';
import { overview } from './overview.js';
import { roles } from './roles.js';
import { loadCache } from './rows.js';
import { ALLIANCE } from './state.js';

export const DONATION = 'alliance.donation';

/** Its holdings are the treasury. */
export const allianceActor = defineActor(alliancesContract, {
  ...ALLIANCE,
  ids: 'generated',
  idOf: ({ allianceId }: { allianceId: string }) => allianceId,
  loadCache,
  admit({ id, state }, operationName) {
    // A repeat of the last member's leaving must still get its first answer.
    if (state.leaderId === null && operationName !== alliancesContract.operations.leaveAlliance.name) {
      throw new Problem('not_found', `There is no alliance ${id}.`);
    }
  },
  operations: {
    ...overview,
    ...admission,
    ...departure,
    ...bans,
    ...roles,

    grantFromTreasury(alliance, { guildId, amounts }) {
      authorise(alliance, 'treasury');
      memberOf(alliance, guildId);
      const lacking = Object.keys(amounts).find((asset) => !Object.hasOwn(alliance.holdings, asset));
      if (lacking)
        throw new Problem('insufficient_holdings', `This takes ${amounts[lacking]} of ${lacking}; there are 0.`);
      alliance.give(guildId, amounts, 'alliance.grant');
      return {};
    },

    listTreasuryLedger(alliance, page) {
      authorise(alliance);
      return alliance.ledger(page);
    },
  },
  messages: {
    guildGone,
    donation(alliance) {
      if (!alliance.cache.members.has(alliance.senderId)) throw new Problem('forbidden', 'The donor has left.');
      alliance.receive(DONATION);
    },
  },
  returned(alliance) {
    // Nobody could ever spend what comes back to an alliance that has ended, as it does from a deleted last member.
    if (alliance.cache.members.size === 0) alliance.pay(alliance.holdings, 'alliance.writtenOff');
  },
});
