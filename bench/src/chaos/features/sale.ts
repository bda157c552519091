import { deepStrictEqual } from 'node:assert';
import { currencies, type Feature, ledgerOf } from './feature.js';

const PHASE_MS = 5000;
const [SALE_PRICE, USUAL_PRICE] = [3, 7];
const OFFER = { shopId: 'stall', offerId: 'trinket' };

/** The prices that have held at some moment since then. The sale runs in the first half of every ten seconds. */
function pricesSince(time: number): number[] {
  const [first, last] = [Math.floor(time / PHASE_MS), Math.floor(Date.now() / PHASE_MS)];
  if (first !== last) return [SALE_PRICE, USUAL_PRICE];
  return [first % 2 === 0 ? SALE_PRICE : USUAL_PRICE];
}

/** An overlay lowers a price, and begins and ends all through the run. */
export function sale(): Feature {
  const counts = { 'bought in a sale': 0, 'bought after one': 0 };
  const wrong: string[] = [];
  const stall = (offer: object) => ({ id: OFFER.shopId, offers: [{ id: OFFER.offerId, ...offer }] });

  function judge(what: string, price: number | undefined, since: number): number[] {
    const possible = pricesSince(since);
    if (!possible.includes(price ?? NaN)) wrong.push(`${what} ${price} at ${new Date(since).toISOString()}`);
    return possible;
  }

  return {
    promise: 'Prices followed an overlay as it began and ended',
    content: {
      'currencies/sale.yaml': currencies('scrip', 'trinkets'),
      'shops/stall.yaml': {
        name: 'Stall',
        ...stall({ name: 'Trinket', price: { scrip: USUAL_PRICE }, rewards: { trinkets: 1 } }),
      },
      'overlays/sale.yaml': {
        id: 'sale',
        calendar: { cron: '*/10 * * * * *', until: '5-59/10 * * * * *' },
        patch: { shops: [stall({ price: { scrip: SALE_PRICE } })] },
      },
    },
    counts,

    async play(bot) {
      const listedAt = Date.now();
      const { shops } = await bot.call('shop.list');
      judge('It listed', shops.find(({ id }) => id === OFFER.shopId)?.offers[0]?.price.scrip, listedAt);

      const [before, boughtAt] = [bot.guild.wallet.scrip ?? 0, Date.now()];
      const price = before - ((await bot.call('shop.buy', OFFER)).guild.wallet.scrip ?? 0);
      const possible = judge('It charged', price, boughtAt);
      bot.notes<number>('prices')?.push(price);
      if (possible.length > 1) return;
      if (price === SALE_PRICE) counts['bought in a sale']++;
      else if (counts['bought in a sale'] > 0) counts['bought after one']++;
    },

    async check({ bots }) {
      deepStrictEqual(wrong, []);
      for (const bot of bots) {
        const payments = (await ledgerOf(bot, 'scrip')).filter(({ amount }) => amount < 0);
        deepStrictEqual(payments.map(({ amount }) => -amount).reverse(), bot.notes('prices'));
      }
    },
  };
}
