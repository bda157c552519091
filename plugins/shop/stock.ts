import seedrandom from 'seedrandom';
import { allowanceIn, drawDistinct, type GuildReader, own, type Period, periodAt, withoutExpired } from '#server';
import type { shopContract } from './contract.js';
import { keyOf, type State } from './state.js';

type Guild = Pick<GuildReader<typeof shopContract, State>, 'id' | 'now' | 'state' | 'content'>;
export type Shop = ReturnType<typeof shopOf>;
type Offer = Shop['offers'][number];

export const shopOf = ({ content }: Guild, id: string) => content.get('shops', id);

/** Gives undefined while the shop is closed. */
function rotationOf({ calendar, rotationSeconds }: Shop, now: number): Period | undefined {
  const period = periodAt(calendar, now);
  if (!period || rotationSeconds === undefined) return period;
  const start = now - ((now - period.start) % (rotationSeconds * 1000));
  return { start, end: Math.min(start + rotationSeconds * 1000, period.end) };
}

/** An offer's limit renews with its own calendar if that recurs, and otherwise with its shop's rotation. */
const limitPeriod = (shop: Shop, { calendar }: Offer, now: number) =>
  (calendar?.cron ?? calendar?.everyDays) ? periodAt(calendar, now) : rotationOf(shop, now);

const allowanceFor = ({ state, now }: Guild, shop: Shop, offer: Offer) =>
  allowanceIn(offer.limit ?? Infinity, limitPeriod(shop, offer, now), own(state.limits, keyOf(shop, offer)), now);

/** How often an offer that is in stock can still be bought, or null for any number. */
export function leftOf(guild: Guild, shop: Shop, offer: Offer): number | null {
  if ((offer.limit ?? offer.totalLimit) === undefined) return null;
  const inAll = (offer.totalLimit ?? Infinity) - (own(guild.state.totals, keyOf(shop, offer)) ?? 0);
  return Math.max(0, Math.min(allowanceFor(guild, shop, offer).left, inAll));
}

/** The changes of state that count a purchase against the offer's limits. */
export function countPurchase(guild: Guild, shop: Shop, offer: Offer, quantity: number): Partial<State> {
  const { state, content, now } = guild;
  const key = keyOf(shop, offer);
  const periodOf = (otherKey: string) => {
    const [shopId = '', offerId] = otherKey.split('.');
    const otherShop = content.find('shops', shopId);
    const other = otherShop?.offers.find(({ id }) => id === offerId);
    return other && limitPeriod(otherShop!, other, now);
  };
  const changes: Partial<State> = {};
  if (offer.limit !== undefined)
    changes.limits = {
      ...withoutExpired(state.limits, periodOf, now),
      [key]: allowanceFor(guild, shop, offer).after(quantity),
    };
  if (offer.totalLimit !== undefined)
    changes.totals = { ...state.totals, [key]: (own(state.totals, key) ?? 0) + quantity };
  return changes;
}

/**
 * A guild's stock follows from its id and the rotation, so nothing is stored and no reload rerolls it. Gives undefined
 * while the shop is closed.
 */
export function stockOf(guild: Guild, shop: Shop) {
  const { id, now } = guild;
  const rotation = rotationOf(shop, now);
  if (!rotation) return undefined;
  // The draw ignores conditions, or a guild could reroll it by changing what they read.
  let drawn: Offer[] | undefined;
  const draw = () =>
    drawDistinct(
      shop.offers.filter(({ weight }) => weight),
      shop.slots,
      seedrandom.alea(`${id} ${shop.id} ${rotation.end}`),
    );
  return {
    rotatesAt: rotation.end,
    has: (offer: Offer) => !!periodAt(offer.calendar, now) && (!offer.weight || (drawn ??= draw()).includes(offer)),
  };
}
