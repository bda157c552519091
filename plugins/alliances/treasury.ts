// What a treasury pays out. A member takes in only so much a day, from all treasuries together, and checks that itself.
import {
  dailyCap,
  type DailyTally,
  type Goods,
  leftToday,
  nextDay,
  Problem,
  requireDailyRoom,
  withLookup,
} from '#server';
import { authorise, memberOf } from './authority.js';
import { alliancesContract } from './contract/index.js';
import { type Alliance, guildState, type Operations, type Reader } from './state.js';

const { payout } = alliancesContract.messages;
const ENDED = 'alliance.ended';

/** As the guild last committed it. Payouts that are still on their way are not in it. */
async function receivedBy(alliance: Reader, guildId: string): Promise<DailyTally> {
  const guild = (await alliance.readGuilds([guildId])).get(guildId);
  return guildState.parse(guild?.state ?? {}).received;
}

export const treasury: Operations = {
  grantFromTreasury: withLookup(
    (alliance, { guildId }) => receivedBy(alliance, guildId),
    (alliance, { guildId, amounts }, received) => {
      authorise(alliance, 'treasury');
      memberOf(alliance, guildId);
      const lacking = Object.keys(amounts).find((asset) => !Object.hasOwn(alliance.holdings, asset));
      if (lacking)
        throw new Problem('insufficient_holdings', `This takes ${amounts[lacking]} of ${lacking}; there are 0.`);
      const reason = 'alliance.grant';
      alliance.send(payout, guildId, { reason }, { goods: amounts, reason });
      requireDailyRoom(alliance, received, amounts);
      return {};
    },
  ),

  listTreasuryLedger(alliance, page) {
    authorise(alliance);
    return alliance.ledger(page);
  },
};

function payHeirAt(alliance: Alliance, at: number): void {
  alliance.schedule('payHeir', {}, at, { key: 'payHeir' });
}

/** Sends the last member as much of an ended alliance's treasury as has room, and the rest on later days. */
export function payHeir(alliance: Alliance, room = (currency: string) => dailyCap(alliance, currency)): void {
  const { heirId } = alliance.state;
  const amounts = Object.entries(alliance.holdings).map(([id, held]) => [id, Math.min(held, room(id))] as const);
  const goods: Goods = Object.fromEntries(amounts.filter(([, amount]) => amount > 0));
  if (heirId && Object.keys(goods).length > 0)
    alliance.send(payout, heirId, { reason: ENDED }, { goods, reason: ENDED });
  if (Object.keys(alliance.holdings).length > 0) payHeirAt(alliance, nextDay(alliance.now));
}

export const payHeirLater = withLookup(
  (alliance: Reader) => receivedBy(alliance, alliance.state.heirId!),
  (alliance: Alliance, _input: unknown, received) =>
    payHeir(alliance, (currency) => leftToday(alliance, received, currency)),
);

export function returned(
  alliance: Alliance,
  { code, input, goods }: { code: string; input: unknown; goods: Goods },
): void {
  if (alliance.cache.members.size > 0) return;
  if (code === 'daily_limit') return payHeirAt(alliance, alliance.now);
  // Nobody could ever spend what else comes back to an alliance that has ended, as it does from a deleted last member.
  const isHeirGone = code === 'not_found' && (input as { reason?: string }).reason === ENDED;
  alliance.pay(isHeirGone ? alliance.holdings : goods, 'alliance.writtenOff');
}
