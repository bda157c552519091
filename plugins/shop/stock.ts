import seedrandom from 'seedrandom';
import { z } from '#contract';
import { drawDistinct, type GuildReader, isInFuture, NEVER, own, type Period, periodAt } from '#server';
import type { shopContract } from './contract.js';

export const state = z.object({
  /** For each shop, what was bought of its limited offers in the rotation that ends at `rotatesAt`. */
  purchases: z
    .array(
      z.object({
        id: z.string(),
        /** When the last purchase was made. Those of Guildhall 0.1.0 lack it. */
        at: z.number().optional(),
        rotatesAt: z.number(),
        counts: z.record(z.string(), z.int()),
      }),
    )
    .default([]),
  /** By `SHOP.OFFER`, for offers that have a total limit. */
  totals: z.record(z.string(), z.int()).default({}),
});

type Guild = Pick<
  GuildReader<typeof shopContract, z.output<typeof state>>,
  'id' | 'now' | 'state' | 'content' | 'meets'
>;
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

/** When a shop closes, and does not merely renew. Back-to-back periods go on until the calendar's own end. */
export function closingTime({ calendar }: Shop, now: number): number {
  const { end } = periodAt(calendar, now)!;
  return end < NEVER && periodAt(calendar, end) ? NEVER : end;
}

/**
 * A guild's stock follows from its id and the rotation, so nothing is stored and no reload rerolls it. Gives undefined
 * while the shop is closed.
 */
export function stockOf(guild: Guild, shop: Shop) {
  const { id, now, state } = guild;
  const rotation = rotationOf(shop, now);
  if (!rotation) return undefined;
  // Purchases count until their own rotation ends, even if a release has changed its length since.
  const bought = state.purchases.find((entry) => entry.id === shop.id && entry.rotatesAt > now);
  // Those made under a clock that ran ahead are forgotten, or they would count until that time came.
  const boughtAt = bought && (bought.at ?? bought.rotatesAt - (rotation.end - rotation.start));
  // Those of an endless rotation end when a release gives the shop another, and that begins.
  const isCurrent =
    boughtAt !== undefined && !isInFuture(boughtAt, now) && (bought!.rotatesAt < NEVER || boughtAt >= rotation.start);
  const counts = isCurrent ? bought!.counts : {};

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
    counts,
    has: (offer: Offer) => !!periodAt(offer.calendar, now) && (!offer.weight || (drawn ??= draw()).includes(offer)),
    /** Null for any number. */
    left({ id: offerId, limit = Infinity, totalLimit = Infinity }: Offer): number | null {
      const inAll = totalLimit - (own(state.totals, `${shop.id}.${offerId}`) ?? 0);
      const left = Math.min(limit - (own(counts, offerId) ?? 0), inAll);
      return left === Infinity ? null : Math.max(0, left);
    },
  };
}
