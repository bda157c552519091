import { z } from '#contract';
import { type Upgrade, usage } from '#server';

/** Both are by `SHOP.OFFER`. */
export const state = z.object({
  /** For offers that have a `limit`. */
  limits: z.record(z.string(), usage).default({}),
  /** For offers that have a `totalLimit`. */
  totals: z.record(z.string(), z.int()).default({}),
});

export type State = z.output<typeof state>;

export const keyOf = (shop: { id: string }, offer: { id: string }) => `${shop.id}.${offer.id}`;

const purchasesByShop = z
  .array(z.object({ id: z.string(), rotatesAt: z.number(), counts: z.record(z.string(), z.int()) }))
  .default([]);

/** Version 1 counted by shop, and knew only the rotation's end. Its purchases are taken to be from just before that. */
const countByOffer: Upgrade = ({ purchases, ...rest }) => ({
  ...rest,
  limits: Object.fromEntries(
    purchasesByShop
      .parse(purchases)
      .flatMap(({ id: shopId, rotatesAt, counts }) =>
        Object.entries(counts).map(([id, count]) => [
          keyOf({ id: shopId }, { id }),
          { count, at: rotatesAt - 1, until: rotatesAt },
        ]),
      ),
  ),
});

export const upgrades = [countByOffer];
