// What happens to an auction when its guilds, its lot or the game change under it.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineContract } from 'guildhall/contract';
import { defineConfig, definePlugin, standardPlugins } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, onTestFinished, test } from 'vitest';
import { auction } from '../auction.js';
import { auctionContract } from '../contract.js';
import { auctionHouse } from '../index.js';
import { codeOf, configWith, gains, HOUR, LOT, openHouse, STARTER, type Trader } from './house.js';

// One test has a message parked on purpose.
const { server, player, sale, holdingsOf } = await openHouse({ env: { GUILDHALL_LOG_LEVEL: 'silent' } });

const erase = (guild: Trader) => guild.account.delete({ confirm: guild.guildId });
const ban = ({ guildId }: Trader) => server.operator(admin.ban, { guildId, reason: 'Cheating' });

async function saleWithBid(terms = {}, goods = {}) {
  const [opened, bidder] = [await sale(terms, goods), await player()];
  await opened.bid(bidder, 100);
  return { ...opened, bidder };
}

test("a deleted seller's lot still goes to the winner", async () => {
  const { seller, bidder } = await saleWithBid();
  await erase(seller);
  await server.clock.advance(HOUR);
  expect(await gains(bidder)).toEqual([{ gold: -100, lots: 1 }]);
  expect(await holdingsOf(seller.guildId)).toEqual({});
});

test('the seller is paid by a deleted winner, and a refund to a deleted bidder is written off', async () => {
  const { seller, bidder, bid } = await saleWithBid();
  const winner = await player();
  await erase(bidder);
  await bid(winner, 200);
  await erase(winner);
  await server.clock.advance(HOUR);
  expect(await gains(seller)).toEqual([{ gold: 190, lots: -1 }]);
  expect([await holdingsOf(bidder.guildId), await holdingsOf(winner.guildId)]).toEqual([{}, {}]);
});

test("a ban cancels the guild's auctions, and leaves its bids", async () => {
  const [own, other] = [await saleWithBid(), await sale()];
  await other.bid(own.seller, 300);
  await ban(own.seller);
  await server.clock.advance(HOUR);
  expect(await gains(own.bidder, other.seller)).toEqual([{}, { gold: 285, lots: -1 }]);
  expect(await holdingsOf(own.seller.guildId)).toMatchObject({ 'relic:barn-door': 2 });
});

test('a payout that does not fit the wallet waits for an operator', async () => {
  const { seller } = await saleWithBid();
  const [{ guildId }, { wallet }] = [seller, await seller.guild.get()];
  await server.give(seller, { gold: Number.MAX_SAFE_INTEGER - wallet.gold! });
  await server.clock.advance(HOUR + 5000);
  expect((await server.operator(admin.listParked)).items).toMatchObject([{ goods: { gold: 95 } }]);
  await server.operator(admin.revoke, { guildId, goods: { gold: 1e15 }, reason: 'To make room' });
  await server.operator(admin.retryAllParked, { op: 'auction.settle' });
  await server.settle();
  expect(await gains(seller)).toEqual([{ gold: 95, lots: -1 }]);
});

test('a lot that arrives after the cancel goes back', async () => {
  const { deposit, sellerBanned } = auctionContract.messages;
  // No player can force this order, so a plugin sends the two messages the wrong way round.
  const overtake = definePlugin(defineContract({ name: 'overtake' }), {
    listeners: {
      'guild.renamed'(guild) {
        const auctionId = guild.create(auction, { sellerId: guild.id, lot: LOT, endsAt: guild.now + HOUR });
        guild.send(sellerBanned, auctionId, {});
        guild.send(deposit, auctionId, { auctionId }, { goods: LOT, reason: 'auction.lot' });
      },
    },
  });
  await server.restart({ content: STARTER, plugins: [...standardPlugins, auctionHouse(), overtake] });
  const seller = await player();
  await seller.guild.rename({ name: 'Hasty' });
  await server.settle();
  const { entries } = await seller.guild.ledger({ limit: 2 });
  expect(entries.map(({ reason, amount }) => [reason, amount])).toEqual([
    ['returned', 1],
    ['auction.lot', -1],
  ]);
});

test('what a march carries cannot be auctioned', async () => {
  const artifactId = 'war-drum';
  const seller = await player({ [`artifact:${artifactId}`]: 1 });
  const worldId = (await seller.worlds.list()).worlds[0]!.id;
  const { x, y } = await seller.worlds.join({ worldId });
  await seller.roster.setArtifacts({ artifactIds: [artifactId] });
  await seller.marches.send({ worldId, order: 'move', x, y });
  await seller.roster.setArtifacts({ artifactIds: [] });
  for (const asset of ['relic:iron-pike', `artifact:${artifactId}`]) {
    expect(await codeOf(seller.auction.open({ lot: { [asset]: 1 }, startingBid: 1, seconds: 3600 }))).toBe('in_use');
  }
});

test('an auction outlasts the absence of the plugin, and keeps the fee that it began with', async () => {
  const { seller, bidder } = await saleWithBid();
  await server.restart(defineConfig({ content: STARTER, plugins: standardPlugins }));
  await server.clock.jump(2 * HOUR);
  await server.restart(configWith({ feePercent: 50, currency: 'gems' }));
  await server.settle();
  expect(await gains(seller, bidder)).toEqual([
    { gold: 95, lots: -1 },
    { gold: -100, lots: 1 },
  ]);
});

test('a release cannot drop a lot, and if it retires one, nobody pays for it', async () => {
  const pack = mkdtempSync(join(tmpdir(), 'auction-pack-'));
  onTestFinished(() => rmSync(pack, { recursive: true }));
  cpSync(STARTER, pack, { recursive: true });
  writeFileSync(join(pack, 'items/keepsake.yaml'), '{ id: keepsake, name: Keepsake }');
  await server.restart(configWith({}, pack));
  const lot = { 'item:keepsake': 1 };
  const { seller, bidder, bid } = await saleWithBid({ lot }, lot);

  await expect(server.operator(admin.rollBack)).rejects.toThrow('item:keepsake (1) in treasuries or escrow');
  await server.operator(admin.rollBack, { retire: ['item:keepsake'] });
  await server.settle();
  expect(await codeOf(bid(await player(), 200))).toBe('not_found');
  await server.clock.advance(HOUR);
  expect(await gains(seller, bidder)).toEqual([{}, {}]);
});
