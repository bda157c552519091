import seedrandom from 'seedrandom';
import { z } from '#contract';
import { drawDistinct, type GuildReader, isInFuture, own } from '#server';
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
});

type Guild = Pick<GuildReader<typeof shopContract, z.output<typeof state>>, 'id' | 'now' | 'state' | 'content'>;

/** A guild's stock follows from its id and the rotation, so nothing is stored and no reload rerolls it. */
export function stockOf({ id, now, state, content }: Guild, shopId: string) {
  const shop = content.get('shops', shopId);
  const rotationMs = shop.rotationSeconds * 1000;
  const rotatesAt = (Math.floor(now / rotationMs) + 1) * rotationMs;
  const random = seedrandom.alea(`${id} ${shop.id} ${rotatesAt}`);
  const drawn = drawDistinct(
    shop.offers.filter(({ weight }) => weight),
    shop.slots,
    random,
  );
  // Purchases count until their own rotation ends, even if a release has changed its length since.
  const bought = state.purchases.find((entry) => entry.id === shop.id && entry.rotatesAt > now);
  // Those made under a clock that ran ahead are forgotten, or they would count until that time came.
  const counts = bought && !isInFuture(bought.at ?? bought.rotatesAt - rotationMs, now) ? bought.counts : {};
  const offers = shop.offers
    .filter((offer) => !offer.weight || drawn.includes(offer))
    .map((offer) => ({
      offer,
      left: offer.limit === undefined ? null : Math.max(0, offer.limit - (own(counts, offer.id) ?? 0)),
    }));
  return { rotatesAt, counts, offers };
}
