import { expect, test } from 'vitest';
import { DAY, exportOf, HOUR, jumpInto, leave, refusalOf } from '../../../test/support/plugins.js';

export function productCases(game) {
  const { apple, google, redeem, gemsOf } = game;
  const listed = async (player) =>
    Object.fromEntries((await player.purchases.products()).products.map((one) => [one.id, one]));

  test('the list follows conditions, calendars and limits, and none of them refuses money', async () => {
    await jumpInto(game.server, DAY, HOUR);
    const player = await game.player();
    const buy = (productId, more?) => redeem(player, apple.transaction({ productId, ...more }));
    const before = await listed(player);
    expect(['first', 'fan', 'past'].filter((id) => before[id])).toEqual(['first']);
    expect(before).toMatchObject({ hero: { left: 1 }, daily: { left: 2 }, crate: { left: null, hasLoot: true } });

    const hero = apple.transaction({ productId: 'hero', type: 'Non-Consumable' });
    await redeem(player, hero);
    expect((await buy('first')).rewards).toEqual({ gold: 5 });
    await buy('past');
    await buy('daily', { quantity: 3 });
    expect(await gemsOf(player)).toBe(4);
    const after = await listed(player);
    expect(['first', 'fan'].filter((id) => after[id])).toEqual(['fan']);
    expect(after).toMatchObject({ hero: { left: 0, owned: 1 }, daily: { left: 0, owned: 3 } });

    await game.notify('REFUND', hero);
    await game.server.clock.jump(DAY);
    const later = await listed(player);
    expect([later.fan, later.hero.left, later.daily.left]).toEqual([undefined, 1, 2]);
  });

  test("an overlay's product is paid even after the overlay has ended", async () => {
    const player = await game.player();
    expect((await listed(player)).late).toBeUndefined();
    expect((await redeem(player, apple.transaction({ productId: 'late' }))).rewards).toEqual({ gems: 7 });
  });

  test('a purchase of a product that the release lacks is held, and an operator can deliver it once', async () => {
    const [player, proof] = [await game.player(), google.buy('old_gems')];
    expect(await refusalOf(player.purchases.google(proof))).toBe('409 unknown_product');
    expect([await gemsOf(player), google.stateOf(proof).consumptionState]).toEqual([0, 0]);
    const [{ id, guildId }] = (await game.ask('search', { status: 'held' })).items;
    const deliver = (more?) =>
      game.ask('deliver', { guildId, purchaseId: id, productId: 'gem-pouch', reason: 'Renamed', ...more });
    expect(await refusalOf(deliver({ productId: 'none' }))).toBe('404 not_found');
    expect(await refusalOf(deliver({ guildId: (await game.player()).guildId }))).toBe('404 not_found');
    expect(await deliver()).toMatchObject({ status: 'paid', productId: 'gem-pouch' });
    expect(await refusalOf(deliver())).toBe('409 already_there');
    expect((await player.purchases.google(proof)).rewards).toEqual({ gems: 500 });
    expect([await gemsOf(player), google.stateOf(proof).consumptionState]).toEqual([500, 1]);
  });

  test("purchases are listed and exported, and a deletion leaves none of the stores' ids", async () => {
    const [player, transaction, held] = [await game.player(), apple.transaction(), google.buy('old_gems')];
    await redeem(player, transaction);
    await refusalOf(player.purchases.google(held));
    const { purchases, next } = await player.purchases.list({ limit: 1 });
    expect(purchases).toMatchObject([{ store: 'google', status: 'held' }]);
    const orderId = transaction.transactionId;
    expect(await player.purchases.list({ before: next })).toMatchObject({ purchases: [{ orderId }], next: null });
    expect((await game.ask('search', { orderId })).items).toMatchObject([{ guildId: player.guildId }]);
    expect((await exportOf(player)).purchases).toMatchObject([{ store: 'google' }, { orderId }]);

    const traces = async () => {
      const rows = await game.server.database.$queryRaw`
        SELECT p::text AS text FROM purchases p UNION ALL SELECT s::text FROM shared_actors s UNION ALL SELECT l::text FROM ledger l`;
      return [orderId, held.purchaseToken].filter((id) => rows.some(({ text }) => text.includes(id)));
    };
    expect(await traces()).toHaveLength(2);
    await leave(player);
    expect(await traces()).toEqual([]);
  });

  test('the audit finds a purchase that paid something else', async () => {
    const { purchase } = await redeem(await game.player(), apple.transaction());
    const setGems = (gems) => game.server.database.$executeRaw`
      UPDATE purchases SET record = jsonb_set(record, '{rewards,gems}', to_jsonb(${gems}::int)) WHERE id = ${purchase.id}`;
    await setGems(250);
    expect((await game.server.audit()).problems).toMatchObject([{ check: 'purchases' }]);
    await setGems(500);
  });
}
