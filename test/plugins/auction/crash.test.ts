// The example auction house, run by the built command and killed while bids are on their way.
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { Guildhall, isProblem } from 'guildhall/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { auctionContract } from '../../../examples/auction/contract.js';
import { audit } from '../../support/audit.js';
import { root } from '../../support/cli.js';
import { signInOperator } from '../../support/operator.js';
import { startServer, temporaryFolder, UNLIMITED } from '../../support/server.js';

const GOODS = { gold: 1e9, 'relic:barn-door': 1000 };
const REFUSALS = ['bid_too_low', 'already_leading', 'own_auction', 'auction_ended', 'no_room'];
const KILLS = 2;

async function holdingsOf({ game }) {
  const { wallet, relics } = await game.call('guild.get');
  return { gold: wallet.gold, lots: relics.find(({ relicId }) => relicId === 'barn-door').count };
}

/** What a guild should have, going by the auctions' results alone. */
function dueTo({ guildId, before }, sales) {
  const due = { ...before };
  for (const { sellerId, highestBid } of sales) {
    if (sellerId === guildId) due.gold += highestBid.amount - Math.ceil(highestBid.amount / 20);
    if (highestBid.guildId === guildId) due.gold -= highestBid.amount;
    due.lots += Number(highestBid.guildId === guildId) - Number(sellerId === guildId);
  }
  return due;
}

test('through kill -9 every auction closes, and each guild has exactly what the results say', async () => {
  const dir = temporaryFolder();
  const args = ['--data', dir, '--config', `${root}test/plugins/auction/guildhall.config.ts`];
  let server = await startServer(args, UNLIMITED);
  onTestFinished(() => server.stop().then(() => rmSync(dir, { recursive: true })));
  const operator = await signInOperator({ gateways: () => [server] });
  const players = await Promise.all(
    Array.from({ length: 6 }, async () => {
      const game = new Guildhall({ url: () => server.url, contracts: [auctionContract], retrySeconds: 120 });
      const { guildId } = await game.call('auth.device', { deviceId: randomUUID() });
      await operator.post('/grants', { guildId, goods: GOODS, reason: 'To trade with' });
      return { guildId, game, before: await holdingsOf({ game }) };
    }),
  );

  const auctionIds = [];
  let [isTrading, acceptedBids, pendingBids] = [true, 0, 0];
  async function trade({ game }, turn) {
    if (turn % 6 === 0 || auctionIds.length === 0) {
      const lot = { 'relic:barn-door': 1 };
      auctionIds.push((await game.call('auction.open', { lot, startingBid: 100, seconds: 2 })).auctionId);
    }
    const auctionId = auctionIds.at(-1 - (turn % 2)) ?? auctionIds[0];
    const { minimumBid } = await game.call('auction.show', { auctionId });
    pendingBids++;
    await game.call('auction.bid', { auctionId, amount: minimumBid }).finally(() => pendingBids--);
    acceptedBids++;
  }
  const trading = Promise.all(
    players.map(async (player, turn) => {
      while (isTrading)
        await trade(player, turn++).catch((error) => isProblem(error, ...REFUSALS) || Promise.reject(error));
    }),
  );
  for (let kill = 1; kill <= KILLS; kill++) {
    const enough = acceptedBids + 30;
    const busy = vi.waitUntil(() => acceptedBids >= enough && pendingBids > 0, { timeout: 60_000, interval: 1 });
    await Promise.race([busy, trading]);
    await server.stop('SIGKILL');
    server = await startServer(args, UNLIMITED);
  }
  isTrading = false;
  await trading;

  const [{ game }] = players;
  const results = () => Promise.all(auctionIds.map((auctionId) => game.call('auction.show', { auctionId })));
  await expect.poll(async () => (await results()).filter(({ status }) => status === 'open')).toEqual([]);
  const sales = (await results()).filter(({ status }) => status === 'sold');
  expect(sales.length).toBeGreaterThan(0);
  await expect.poll(() => Promise.all(players.map(holdingsOf))).toEqual(players.map((player) => dueTo(player, sales)));
  expect(await game.call('auction.list')).toEqual({ auctions: [], next: null });
  expect((await operator.read('/queues/parked')).items).toEqual([]);
  expect(await audit({ dir, env: {} })).toMatchObject({ status: 0, problems: [] });
}, 180_000);
