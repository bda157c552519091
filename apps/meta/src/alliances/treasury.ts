import { REFUND } from '#actors';
import { GUILD } from '#platform';
import { api, Problem } from '#protocol';
import type { Database } from '#store';
import { DELIVER } from '../guild/overview.js';
import { ledgerPage } from '../ledger/pages.js';
import { authorise, memberOf } from './authority.js';
import { command, type Handler, internal, read } from './draft.js';

/** The message that brings a donation. */
export const DONATION = 'alliance.donation';

export const treasury = (database: Database): Handler[] => [
  internal(DONATION, (draft) => {
    if (!draft.state.members.has(draft.context.from?.id ?? '')) throw new Problem('forbidden', 'The donor has left.');
    draft.receive(DONATION);
  }),

  internal(REFUND, (draft) => {
    draft.receive('returned');
    // Nobody could ever spend what comes back to an alliance that has ended, as it does from a deleted last member.
    if (draft.state.members.size === 0) draft.pay(draft.document.holdings, { reason: 'alliance.writtenOff' });
  }),

  command(api.grantFromTreasury, (draft, { guildId, amounts }) => {
    authorise(draft, 'treasury');
    memberOf(draft, guildId);
    draft.send({ kind: GUILD, id: guildId }, DELIVER, amounts, 'alliance.grant');
    return {};
  }),

  read(api.listTreasuryLedger, (seen, page) => {
    authorise(seen);
    return ledgerPage(database, seen.id, page);
  }),
];
