import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { defineConfig, type Goods, standardPlugins, sumGoods } from 'guildhall/server';
import { admin, type Player, type ServerOptions, startServer, type TestServer } from 'guildhall/testing';
import { afterAll, expect } from 'vitest';
import type { auctionContract } from '../contract.js';
import { auctionHouse } from '../index.js';

export type Trader = Player<typeof auctionContract>;

export const HOUR = 3_600_000;
export const LOT = { 'relic:barn-door': 1 };
export const STARTER = join(
  dirname(createRequire(import.meta.url).resolve('guildhall/package.json')),
  'content/starter',
);

export const configWith = (options = {}, content = STARTER) =>
  defineConfig({ content, plugins: [...standardPlugins, auctionHouse(options)] });

export const codeOf = (call: Promise<unknown>) => call.then(() => 'accepted').catch(({ code }) => code);

/** The gold and the copies of the lot that each player's ledger has gained or lost through auctions. */
export const gains = (...players: Trader[]) =>
  Promise.all(
    players.map(async (player) => {
      const { entries } = await player.guild.ledger({ limit: 200 });
      const trades = entries.filter(({ reason }) => /^(auction\.|returned)/.test(reason));
      return totals(trades.map(({ asset, amount }) => ({ asset: asset === 'gold' ? asset : 'lots', amount })));
    }),
  );

function totals(entries: { asset: string; amount: number }[]) {
  const sums = sumGoods(...entries.map(({ asset, amount }) => ({ [asset]: amount })));
  return Object.fromEntries(Object.entries(sums).filter(([, sum]) => sum !== 0));
}

/** For each player, a list that fills with its pushes. */
export const pushesOf = (...players: Trader[]) =>
  Promise.all(
    players.map(async (player) => {
      const pushes: [key: string, data: Record<string, unknown>][] = [];
      for (const key of ['refused', 'refunded', 'won', 'ended'] as const) {
        player.on(`auction.${key}`, (data) => pushes.push([key, data]));
      }
      await player.connect();
      return pushes;
    }),
  );

/** A server for one test file. At the end every auction must be empty, nothing parked, and the audit clean. */
export async function openHouse(options?: ServerOptions) {
  const server: TestServer<typeof auctionContract> = await startServer(configWith(), options);
  const auctionIds: string[] = [];
  const player = (goods: Goods = {}) => server.player({ goods: { gold: 1000, ...LOT, ...goods } });
  const holdingsOf = async (ownerId: string) => totals((await server.operator(admin.listLedger, { ownerId })).items);

  async function sale(terms = {}, goods: Goods = {}) {
    const seller = await player(goods);
    const { auctionId } = await seller.auction.open({ lot: LOT, startingBid: 100, seconds: 3600, ...terms });
    auctionIds.push(auctionId);
    await server.settle();
    const bid = (bidder: Trader, amount: number) =>
      bidder.auction.bid({ auctionId, amount }).then(() => server.settle());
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
