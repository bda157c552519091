import { isDeepStrictEqual } from 'node:util';
import seedrandom from 'seedrandom';
import type { Shop } from '#content';
import { isInFuture } from '#platform';
import { api, Problem } from '#protocol';
import { postKeepingDefence } from '../arena/defence.js';
import { command, type Handler, read, type Seen } from '../guild/handlers.js';
import { guildView } from '../guild/view.js';
import { times } from '../ledger/book.js';
import { requireSpare } from '../roster/inventory.js';
import { own, withId } from '../rules/collections.js';
import { drawDistinct } from './draws.js';
import { award, roll } from './prizes.js';

/** A guild's stock follows from its id and the rotation, so nothing is stored and no reload rerolls it. */
function stock({ id, now, state }: Seen, shop: Shop) {
  const rotationMs = shop.rotationSeconds * 1000;
  const rotatesAt = (Math.floor(now / rotationMs) + 1) * rotationMs;
  const random = seedrandom.alea(`${id} ${shop.id} ${rotatesAt}`);
  const drawn = drawDistinct(
    shop.offers.filter(({ weight }) => weight),
    shop.slots,
    random,
  );
  // Purchases count until their own rotation ends, even if a release has changed its length since.
  const bought = state.document.purchases.find((entry) => entry.id === shop.id && entry.rotatesAt > now);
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

export const shop: Handler[] = [
  read(api.listShops, (seen) => ({
    shops: seen.release.pack.shops.map((shop) => {
      const { rotatesAt, offers } = stock(seen, shop);
      return {
        id: shop.id,
        rotatesAt: new Date(rotatesAt).toISOString(),
        offers: offers.map(({ offer: { id, price, rewards, lootTableId, choiceTableId }, left }) => ({
          id,
          price,
          rewards,
          hasLoot: !!lootTableId,
          hasChoice: !!choiceTableId,
          left,
        })),
      };
    }),
  })),

  command(api.buy, (draft, { shopId, offerId, price }) => {
    const { rotatesAt, counts, offers } = stock(draft, draft.release.get('shops', shopId));
    const { offer, left } = offers.find(({ offer }) => offer.id === offerId) ?? {};
    if (!offer) throw new Problem('not_offered', `"${offerId}" is not in stock.`);
    if (left === 0) throw new Problem('sold_out', `"${offerId}" can be bought ${offer.limit} times in a rotation.`);
    if (price && !isDeepStrictEqual(price, offer.price)) {
      throw new Problem('not_offered', `The price is now ${JSON.stringify(offer.price)}.`);
    }
    const cause = { reason: 'shop.purchase', reference: `${shopId}.${offerId}` };
    draft.pay(offer.price, cause);
    if (left !== null) {
      const bought = {
        id: shopId,
        at: draft.now,
        rotatesAt,
        counts: { ...counts, [offerId]: (own(counts, offerId) ?? 0) + 1 },
      };
      draft.update({ purchases: withId(draft.document.purchases, bought) });
    }
    return { ...award(draft, [roll(draft, offer)], cause), guild: guildView(draft) };
  }),

  command(api.sell, (draft, { asset, count }) => {
    const [, prefix, id = ''] = /^(relic|item|artifact):(.*)$/.exec(asset) ?? [];
    const kind = prefix as 'relic' | 'item' | 'artifact' | undefined;
    const price = kind && draft.release.find(`${kind}s`, id)?.sellsFor;
    if (!price) throw new Problem('not_offered', `Nobody buys "${asset}".`);
    requireSpare(draft.document, kind, id, count);
    const rewards = times(price, count);
    postKeepingDefence(draft, { [asset]: -count, ...rewards }, { reason: 'shop.sale' });
    return { rewards, guild: guildView(draft) };
  }),
];
