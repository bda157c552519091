import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { defineConfig, standardPlugins } from 'guildhall/server';
import { admin, startServer } from 'guildhall/testing';
import { afterAll, expect } from 'vitest';
import { auctionHouse } from '../index.js';

export const HOUR = 3_600_000;
export const LOT = { 'relic:barn-door': 1 };
export const STARTER = join(
  dirname(createRequire(import.meta.url).resolve('guildhall/package.json')),
  'content/starter',
);

export const configWith = (options = {}, content = STARTER) =>
  defineConfig({ content, plugins: [...standardPlugins, auctionHouse(options)] });

export const codeOf = (call) => call.then(() => 'accepted').catch(({ code }) => code);

/** The gold and the copies of the lot that each player's ledger has gained or lost through auctions. */
export const gains = (...players) =>
  Promise.all(
    players.map(async (player) => {
      const { entries } = await player.guild.ledger({ limit: 200 });
      const trades = entries.filter(({ reason }) => /^(auction\.|returned)/.test(reason));
      return totals(trades, (asset) => (asset === 'gold' ? asset : 'lots'));
    }),
  );

function totals(entries, keyOf = (asset) => asset) {
  const sums = {};
  for (const { asset, amount } of entries) sums[keyOf(asset)] = (sums[keyOf(asset)] ?? 0) + amount;
  return Object.fromEntries(Object.entries(sums).filter(([, sum]) => sum !== 0));
}

/** For each player, a list that fills with its pushes. */
export const pushesOf = (...players) =>
  Promise.all(
    players.map(async (player) => {
      const pushes = [];
      for (const key of ['refused', 'refunded', 'won', 'ended']) {
        player.on(`auction.${key}`, (data) => pushes.push([key, data]));
      }
      await player.connect();
      return pushes;
    }),
  );

/** A server for one test file. At the end every auction must be empty, nothing parked, and the audit clean. */
export async function openHouse() {
  const server = await startServer(configWith());
  const auctionIds = [];
  const player = (goods = {}) => server.player({ goods: { gold: 1000, ...LOT, ...goods } });
  const holdingsOf = async (ownerId) => totals((await server.operator(admin.listLedger, { ownerId })).items);

  async function sale(terms = {}, goods = {}) {
    const seller = await player(goods);
    const { auctionId } = await seller.auction.open({ lot: LOT, startingBid: 100, seconds: 3600, ...terms });
    auctionIds.push(auctionId);
    await server.settle();
    const bid = (bidder, amount) => bidder.auction.bid({ auctionId, amount }).then(() => server.settle());
    return { seller, auctionId, bid };
  }

  afterAll(async () => {
    try {
      await server.clock.advance(2 * HOUR);
      for (const auctionId of auctionIds) expect(await holdingsOf(auctionId)).toEqual({});
      expect((await server.operator(admin.listParked)).items).toEqual([]);
      expect((await server.audit()).problems).toEqual([]);
    } finally {
      await server.close();
    }
  });
  return { server, player, sale, holdingsOf };
}
