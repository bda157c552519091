import fc from 'fast-check';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { leave, parkedFor } from '../../../test/support/plugins.js';
import { postNotification } from '../../../bench/src/stand-ins/app-store.js';

export function refundCases(game) {
  const { apple, redeem, gemsOf, notify } = game;

  async function bought(more?) {
    const [player, transaction] = [await game.player(), apple.transaction(more)];
    return { player, transaction, reply: await redeem(player, transaction) };
  }

  test('a refund leaves a debt, and its reversal gives back what has been settled', async () => {
    const { player, transaction } = await bought();
    await game.spend(player, 400);
    await notify('REFUND', transaction);
    expect(await player.guild.get()).toMatchObject({ wallet: { gems: 0 }, debts: { gems: 400 } });
    expect(await redeem(player, transaction)).toMatchObject({ purchase: { status: 'refunded' } });
    await game.server.give(player, { gems: 150 });
    expect(await gemsOf(player)).toBe(-250);
    await notify('REFUND_REVERSED', transaction);
    expect(await gemsOf(player)).toBe(250);
    const { paidAt } = game.eventsOf(player)[0];
    const whole = { quantity: 1, priceMicros: 4_990_000, rewards: { gems: 500 }, paidAt };
    expect(game.eventsOf(player)).toMatchObject([
      { name: 'purchases.paid', ...whole },
      { name: 'purchases.refunded', ...whole, remaining: 0 },
      { name: 'purchases.refundReversed', ...whole, remaining: 1 },
    ]);
  });

  test('a reversal does not give back what was forgiven, nor withhold it from another purchase', async () => {
    const [{ player, transaction }, later] = [await bought(), apple.transaction()];
    await game.spend(player, 400);
    await notify('REFUND', transaction);
    await game.server.operator(admin.forgive, { guildId: player.guildId, reason: 'Goodwill' });
    await redeem(player, later);
    await game.spend(player, 500);
    await notify('REFUND', later);
    await notify('REFUND_REVERSED', later);
    expect(await gemsOf(player)).toBe(0);
    await notify('REFUND_REVERSED', transaction);
    expect(await gemsOf(player)).toBe(100);
  });

  test("forgiving an operator's later debt takes nothing from a reversal", async () => {
    const { player, transaction } = await bought();
    const { guildId } = player;
    await game.spend(player, 400);
    await notify('REFUND', transaction);
    await game.server.operator(admin.revoke, { guildId, goods: { gems: 30 }, shortfall: 'debt', reason: 'A mistake' });
    await game.server.operator(admin.forgive, { guildId, goods: { gems: 30 }, reason: 'A mistake' });
    await notify('REFUND_REVERSED', transaction);
    expect(await gemsOf(player)).toBe(100);
  });

  test("in any order and with any repeats, the store's latest word holds", async () => {
    const player = await game.player();
    const TYPES = ['REFUND', 'REFUND_REVERSED', 'REFUND', 'REFUND_REVERSED'];
    // 0 stands for the purchase, and the others for the notifications in the order in which they were signed.
    const steps = fc.shuffledSubarray([0, 0, 1, 1, 2, 2, 3, 4], { minLength: 3 });
    const property = fc.asyncProperty(steps, fc.boolean(), async (order, atOnce) => {
      const [transaction, before, start] = [apple.transaction(), await gemsOf(player), Date.now()];
      const bodies = await Promise.all(
        TYPES.map((type, n) => apple.notification(type, transaction, { signedDate: start + n })),
      );
      const send = (n) => (n === 0 ? redeem(player, transaction) : postNotification(game.server.url, bodies[n - 1]));
      if (atOnce) await Promise.all(order.map(send));
      else for (const n of order) await send(n);
      const isPaid = order.includes(0) && Math.max(...order) % 2 === 0;
      expect((await gemsOf(player)) - before).toBe(isPaid ? 500 : 0);
    });
    await fc.assert(property, { seed: 3, numRuns: 10 * Number(process.env.GUILDHALL_TEST_DEPTH ?? 1) });
  });

  test('a transaction that says it is revoked pays nothing until that is reversed', async () => {
    const { player, transaction, reply } = await bought({ revocationDate: Date.now() });
    expect([reply.rewards, reply.purchase.status, game.eventsOf(player)]).toEqual([{}, 'refunded', []]);
    await notify('REFUND_REVERSED', { ...transaction, revocationDate: undefined });
    expect(await gemsOf(player)).toBe(500);
  });

  test('a prorated refund takes its share', async () => {
    const { player, transaction } = await bought();
    await notify('REFUND', { ...transaction, revocationType: 'REFUND_PRORATED', revocationPercentage: 25_000 });
    expect(await gemsOf(player)).toBe(375);
    expect(game.eventsOf(player)[1]).toMatchObject({ quantity: 0, remaining: 1, priceMicros: 1_247_500 });
  });

  test('loot is drawn for each of the quantity, and the same loot is taken and given back', async () => {
    const { player, transaction, reply } = await bought({ productId: 'crate', quantity: 40 });
    const { gems } = reply.rewards;
    expect(Math.floor(gems / 1000) + (gems % 1000)).toBe(40);
    expect([40, 40_000]).not.toContain(gems);
    await notify('REFUND', transaction);
    expect(await gemsOf(player)).toBe(0);
    await notify('REFUND_REVERSED', transaction);
    expect(await gemsOf(player)).toBe(gems);
  });

  test('a non-consumable pays no more when it is restored, goes with its refund, and can be bought again', async () => {
    const { player, transaction } = await bought({ productId: 'hero', type: 'Non-Consumable' });
    const hasHero = async () => (await player.guild.get()).roster.some(({ vesselId }) => vesselId === 'corvin');
    const restored = { ...transaction, transactionId: '77' };
    expect([(await redeem(player, restored)).repeated, await hasHero()]).toEqual([true, true]);
    await notify('REVOKE', transaction);
    await redeem(player, restored);
    expect(await hasHero()).toBe(false);
    await redeem(player, { ...transaction, transactionId: '78', purchaseDate: Date.now() + 1000 });
    expect(await hasHero()).toBe(true);
  });

  test("a deleted guild's refund still reaches the figures", async () => {
    const { player, transaction } = await bought();
    await leave(player);
    await notify('REFUND', transaction);
    const { items } = await game.ask('search', { guildId: player.guildId });
    expect(items).toMatchObject([{ status: 'refunded', orderId: null, priceMicros: 4_990_000 }]);
    expect(game.eventsOf(player).at(-1).name).toBe('purchases.refunded');
    expect(await parkedFor(game.server, player)).toEqual([]);
  });
}
