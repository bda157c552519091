import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { leave, outcomes, pushesTo, refusalOf, repeated } from '../../../test/support/plugins.js';
import { appStore, postNotification } from '../../../bench/src/stand-ins/app-store.js';

export function appleCases(game) {
  const { apple, redeem, gemsOf, notify } = game;

  test('a transaction pays its quantity once, and the first answer alone has the rewards', async () => {
    const [player, transaction] = [await game.player(), apple.transaction({ quantity: 3, price: 14_970 })];
    const pushes = await pushesTo(player, 'purchases.changed');
    const input = { signedTransaction: await apple.sign(transaction) };
    const send = () => player.call('purchases.apple', input, { idempotencyKey: 'one' });
    const first = await send();
    expect(first).toMatchObject({ rewards: { gems: 1500 }, repeated: false, guild: { wallet: { gems: 1500 } } });
    expect(await send()).toEqual(first);
    const { rewards, repeated } = await redeem(player, transaction);
    expect([rewards, repeated, await gemsOf(player)]).toEqual([{}, true, 1500]);
    const figures = {
      productId: 'gem-pouch',
      store: 'apple',
      currency: 'EUR',
      priceMicros: 14_970_000,
      sandbox: false,
    };
    expect(game.eventsOf(player)).toMatchObject([{ name: 'purchases.paid', quantity: 3, ...figures }]);
    await expect.poll(() => pushes).toEqual([first.purchase]);
  });

  test('a price that is too large to count in millionths is left out, and the purchase still pays', async () => {
    const { rewards, purchase } = await redeem(await game.player(), apple.transaction({ price: 9.1e12 }));
    expect([rewards, purchase]).toMatchObject([{ gems: 500 }, { status: 'paid', currency: null, priceMicros: null }]);
  });

  test('of two guilds that send it at once, one is paid, and its deletion frees nothing', async () => {
    const [guilds, transaction] = [[await game.player(), await game.player()], apple.transaction()];
    const calls = repeated(8, (n) => redeem(guilds[n % 2], transaction));
    expect(await outcomes(calls)).toEqual({ accepted: 4, purchase_taken: 4 });
    expect((await Promise.allSettled(calls)).filter(({ value }) => value?.rewards.gems)).toHaveLength(1);
    const gems = [await gemsOf(guilds[0]), await gemsOf(guilds[1])];
    const [paid, other] = [500, 0].map((amount) => guilds[gems.indexOf(amount)]);
    await leave(paid);
    expect(await refusalOf(redeem(other, transaction))).toBe('409 purchase_taken');
  });

  test('what Apple has not signed for this game pays nothing', async () => {
    const player = await game.player();
    const [header, , signature] = (await apple.sign(apple.transaction())).split('.');
    const [, payload] = (await apple.sign(apple.transaction({ quantity: 10 }))).split('.');
    const stranger = appStore(game.dir, 'stranger');
    for (const signedTransaction of [
      `${header}.${payload}.${signature}`,
      await stranger.sign(apple.transaction()),
      await apple.sign(apple.transaction({ bundleId: 'com.example.other' })),
      await apple.sign(apple.transaction({ environment: 'Xcode' })),
      await apple.sign(apple.transaction({ environment: 'LocalTesting' })),
      await apple.sign(apple.transaction({ transactionId: undefined })),
      'MIIT0AYJKoZIhvcNAQcCoIITwTCCE70',
    ]) {
      expect(await refusalOf(player.purchases.apple({ signedTransaction }))).toBe('400 invalid_purchase');
    }
    const transaction = apple.transaction();
    await redeem(player, transaction);
    for (const body of [await stranger.notification('REFUND', transaction), '{"notification_type": "REFUND"}', '{']) {
      expect((await postNotification(game.server.url, body)).status).toBe(400);
    }
    expect(await gemsOf(player)).toBe(500);
  });

  test('a sandbox purchase pays only a tester, and is not the production one of the same id', async () => {
    const [player, real] = [await game.player(), apple.transaction()];
    const trial = { ...real, environment: 'Sandbox', appAccountToken: player.guildId };
    await notify('ONE_TIME_CHARGE', trial);
    expect(await refusalOf(redeem(player, trial))).toBe('403 not_a_tester');
    expect(await gemsOf(player)).toBe(0);
    await game.ask('setTester', { guildId: player.guildId, isTester: true, reason: 'App Review' });
    expect(await redeem(player, trial)).toMatchObject({ rewards: { gems: 500 }, purchase: { sandbox: true } });
    await redeem(player, real);
    await notify('REFUND', trial);
    expect(await gemsOf(player)).toBe(500);
  });

  test('a purchase that names its guild pays that one, whoever brings it', async () => {
    const [buyer, other] = [await game.player(), await game.player()];
    const [one, two] = repeated(2, () => apple.transaction({ appAccountToken: buyer.guildId.toUpperCase() }));
    expect(await refusalOf(redeem(other, one))).toBe('409 purchase_taken');
    await notify('ONE_TIME_CHARGE', two);
    expect(await gemsOf(buyer)).toBe(1000);
    expect((await redeem(buyer, two)).rewards).toEqual({ gems: 500 });
    await redeem(other, apple.transaction({ appAccountToken: randomUUID() }));
    expect([await gemsOf(buyer), await gemsOf(other)]).toEqual([1000, 500]);
  });

  test('the least that Apple’s library accepts is paid, refunded and given back', async () => {
    const [player, { bundleId, appAppleId, environment }] = [await game.player(), apple.settings];
    const least = { transactionId: 'least', bundleId, environment, productId: 'com.example.gems' };
    const data = { bundleId, appAppleId, environment, signedTransactionInfo: await apple.sign(least) };
    expect((await redeem(player, least)).rewards).toEqual({ gems: 500 });
    for (const [n, notificationType] of ['REFUND', 'REFUND_REVERSED', 'REFUND'].entries()) {
      const signedPayload = await apple.sign({ notificationType, data, signedDate: Date.now() + n });
      expect((await postNotification(game.server.url, JSON.stringify({ signedPayload }))).status).toBe(200);
      expect(await gemsOf(player)).toBe(n === 1 ? 500 : 0);
    }
  });

  test('notifications about other things are taken, and change nothing', async () => {
    const [player, transaction] = [await game.player(), apple.transaction()];
    await redeem(player, transaction);
    for (const type of ['CONSUMPTION_REQUEST', 'REFUND_DECLINED']) await notify(type, transaction);
    await notify('TEST', transaction, { data: { bundleId: transaction.bundleId, environment: 'Sandbox' } });
    expect(await gemsOf(player)).toBe(500);
  });
}
