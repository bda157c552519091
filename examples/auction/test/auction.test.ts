import { expect, test } from 'vitest';
import { auctionContract } from '../contract.js';
import { auctionHouse } from '../index.js';
import { codeOf, gains, HOUR, LOT, openHouse, pushesOf, type Trader } from './house.js';

const { server, player, sale, holdingsOf } = await openHouse();

test('the highest bid wins the lot, the outbid are refunded, and the house keeps its fee', async () => {
  const { seller, auctionId, bid } = await sale();
  const [first, second] = [await player(), await player()];
  const pushes = await pushesOf(seller, first, second);
  await bid(first, 100);
  await bid(second, 210);
  expect(await holdingsOf(auctionId)).toEqual({ ...LOT, gold: 210 });
  expect(await first.auction.show({ auctionId })).toMatchObject({
    status: 'open',
    highestBid: { guildId: second.guildId, amount: 210 },
    minimumBid: 221,
  });

  await server.clock.advance(HOUR);
  expect(await gains(seller, first, second)).toEqual([{ gold: 199, lots: -1 }, {}, { gold: -210, lots: 1 }]);
  expect(await first.auction.show({ auctionId })).toMatchObject({ status: 'sold' });
  await expect
    .poll(() => pushes)
    .toEqual([
      [['ended', { auctionId, outcome: 'sold', price: 210, fee: 11 }]],
      [['refunded', { auctionId, amount: 100, cause: 'outbid' }]],
      [['won', { auctionId, lot: LOT, price: 210 }]],
    ]);
});

test('a lot without a bid goes back, free of charge', async () => {
  const { seller, auctionId } = await sale();
  await server.clock.advance(HOUR);
  expect(await gains(seller)).toEqual([{}]);
  expect(await seller.auction.show({ auctionId })).toMatchObject({ status: 'unsold' });
});

test('a price that the fee takes whole still ends the auction', async () => {
  const { seller, bid } = await sale({ startingBid: 1 });
  await bid(await player(), 1);
  await server.clock.advance(HOUR);
  expect(await gains(seller)).toEqual([{ lots: -1 }]);
  expect(await seller.auction.mine()).toEqual({ auctions: [] });
});

test('a late bid leaves a minute for an answer', async () => {
  const { seller, auctionId, bid } = await sale();
  const [sniper, rival] = [await player(), await player()];
  await server.clock.advance(HOUR - 20_000);
  await bid(sniper, 100);
  await server.clock.advance(40_000);
  await bid(rival, 105);
  await server.clock.advance(40_000);
  expect(await seller.auction.show({ auctionId })).toMatchObject({ status: 'open' });
  await server.clock.advance(20_000);
  expect(await gains(sniper, rival)).toEqual([{}, { gold: -105, lots: 1 }]);
});

test('of equal bids at once, one stands, and every other bidder is told and refunded', async () => {
  const { auctionId } = await sale();
  const bidders = await Promise.all(Array.from({ length: 6 }, () => player()));
  const pushes = await pushesOf(...bidders);
  const codes = await Promise.all(bidders.map((bidder) => codeOf(bidder.auction.bid({ auctionId, amount: 100 }))));
  await server.settle();
  expect((await gains(...bidders)).filter(({ gold }) => gold)).toEqual([{ gold: -100 }]);
  const refusals = () => [...codes, ...pushes.flat().map(([, { code }]) => code)].filter((code) => code !== 'accepted');
  await expect.poll(refusals).toEqual(Array(5).fill('bid_too_low'));
});

test('a bid at the closing instant either wins or is refunded', async () => {
  const { seller, auctionId } = await sale();
  const bidder = await player();
  await server.clock.advance(HOUR - 5000);
  await Promise.all([codeOf(bidder.auction.bid({ auctionId, amount: 100 })), server.clock.jump(5000)]);
  await server.clock.advance(HOUR);
  expect([
    [{}, {}],
    [
      { gold: 95, lots: -1 },
      { gold: -100, lots: 1 },
    ],
  ]).toContainEqual(await gains(seller, bidder));
  expect(await codeOf(bidder.auction.bid({ auctionId, amount: 500 }))).toBe('auction_ended');
});

test('a repeated request takes nothing twice', async () => {
  const [seller, bidder] = [await player(), await player()];
  const open = () => seller.auction.open({ lot: LOT, startingBid: 100, seconds: 3600 }, { idempotencyKey: 'open' });
  const { auctionId } = await open();
  expect(await open()).toEqual({ auctionId });
  const bid = (idempotencyKey: string) => codeOf(bidder.auction.bid({ auctionId, amount: 100 }, { idempotencyKey }));
  await Promise.all([bid('bid'), bid('bid'), bid('a second click')]);
  await server.settle();
  expect(await gains(seller, bidder)).toEqual([{ lots: -1 }, { gold: -100 }]);
});

test('a bid that cannot stand is refused at once', async () => {
  const { seller, auctionId, bid } = await sale();
  const [leader, bidder] = [await player(), await player()];
  expect(await codeOf(bid(bidder, 99))).toBe('bid_too_low');
  await bid(leader, 100);
  expect(await codeOf(bid(seller, 200))).toBe('own_auction');
  expect(await codeOf(bid(leader, 200))).toBe('already_leading');
  expect(await codeOf(bid(bidder, 104))).toBe('bid_too_low');
  expect(await codeOf(bid(bidder, 1e12))).toBe('insufficient_holdings');
  for (const amount of [0, -200, 200.5, 2 ** 53]) expect(await codeOf(bid(bidder, amount))).toBe('invalid_input');
  expect(await codeOf(bidder.auction.bid({ auctionId: crypto.randomUUID(), amount: 200 }))).toBe('not_found');
  expect(await holdingsOf(auctionId)).toEqual({ ...LOT, gold: 100 });
});

test.each([
  [{ lot: {} }, 'invalid_input'],
  [{ lot: { 'item:whetstone': 0 } }, 'invalid_input'],
  [{ lot: { 'item:whetstone': 0.5 } }, 'invalid_input'],
  [{ lot: { 'item:whetstone': 2 } }, 'insufficient_holdings'],
  [{ lot: { 'item:nothing': 1 } }, 'not_found'],
  [{ lot: { energy: 1 } }, 'not_tradable'],
  [{ lot: { 'vessel:pell': 1 } }, 'not_tradable'],
  [{ lot: { 'relic:iron-pike': 1 } }, 'in_use'],
  [{ seconds: 299 }, 'invalid_input'],
  [{ startingBid: 1e13 }, 'invalid_input'],
])('an auction with %j is refused with %s', async (terms, code) => {
  expect(await codeOf(sale(terms))).toBe(code);
});

test('only the seller cancels, and only before a bid', async () => {
  const [quiet, busy, bidder] = [await sale(), await sale(), await player()];
  const cancel = (caller: Trader, { auctionId }: { auctionId: string }) => codeOf(caller.auction.cancel({ auctionId }));
  await busy.bid(bidder, 100);
  expect(await cancel(bidder, quiet)).toBe('forbidden');
  expect(await cancel(busy.seller, busy)).toBe('has_bid');
  expect(await cancel(quiet.seller, quiet)).toBe('accepted');
  expect(await cancel(quiet.seller, quiet)).toBe('auction_ended');
  await server.settle();
  expect(await gains(quiet.seller)).toEqual([{}]);
});

test("an operator's cancel gives back the lot and the bid", async () => {
  const { seller, auctionId, bid } = await sale();
  const bidder = await player();
  await bid(bidder, 100);
  await server.operator(auctionContract.operations.forceCancel, { auctionId, reason: 'Stolen goods' });
  await server.settle();
  expect(await gains(seller, bidder)).toEqual([{}, {}]);
});

test('a guild has ten auctions at most, and the lists show those that are open', async () => {
  await server.clock.advance(2 * HOUR);
  const seller = await player({ 'item:whetstone': 10 });
  const open = () => seller.auction.open({ lot: { 'item:whetstone': 1 }, startingBid: 1, seconds: 3600 });
  const ids = (await Promise.all(Array.from({ length: 10 }, open))).map(({ auctionId }) => auctionId);
  expect(await codeOf(open())).toBe('no_room');
  await seller.auction.cancel({ auctionId: ids.pop()! });
  await server.settle();
  ids.push((await open()).auctionId);
  await server.settle();

  const listed = [];
  for await (const { id } of seller.items('auction.list', { limit: 3 })) listed.push(id);
  expect(new Set(listed)).toEqual(new Set(ids));
  expect(new Set((await seller.auction.mine()).auctions.map(({ id }) => id))).toEqual(new Set(ids));
});

test('a wrong option stops the start', () => {
  expect(() => auctionHouse({ feePercent: 2.5 })).toThrow('feePercent');
});
