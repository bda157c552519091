import { expect, onTestFinished, test } from 'vitest';
import { HOUR, MINUTE, parkedFor, refusalOf } from '../../../test/support/plugins.js';

export function googleCases(game) {
  const { google, gemsOf } = game;

  function setFault(name) {
    google[name] = true;
    const end = () => void (google[name] = false);
    onTestFinished(end);
    return end;
  }

  /** Without the SDK, which would try a 503 again. */
  async function statusOf(deviceId, proof) {
    const post = (path, body, headers = {}) =>
      fetch(game.server.url + path, { method: 'POST', headers, body: JSON.stringify(body) });
    const { accessToken } = await (await post('/v1/auth/device', { deviceId })).json();
    return (await post('/v1/purchases/google', proof, { authorization: `Bearer ${accessToken}` })).status;
  }

  test('a purchase is paid once, and then consumed or acknowledged', async () => {
    const [player, other] = [await game.player(), await game.player()];
    const [gems, hero] = [
      google.buy('gems', { quantity: 2 }),
      google.buy('hero', { orderId: undefined, purchaseType: 1 }),
    ];
    const price = { store: 'google', currency: 'USD', priceMicros: 4_990_000 };
    expect(await player.purchases.google(gems)).toMatchObject({ rewards: { gems: 1000 }, purchase: price });
    expect((await player.purchases.google(hero)).purchase).toMatchObject({ status: 'paid', priceMicros: null });
    expect((await player.purchases.google(gems)).repeated).toBe(true);
    expect(await refusalOf(other.purchases.google(gems))).toBe('409 purchase_taken');
    expect(await gemsOf(player)).toBe(1000);
    expect(google.stateOf(gems).consumptionState).toBe(1);
    expect(google.stateOf(hero)).toMatchObject({ consumptionState: 0, acknowledgementState: 1 });
    expect(google.signIns).toBe(1);
  });

  test('what Google does not confirm pays nothing', async () => {
    const player = await game.player();
    for (const [proof, refusal] of [
      [{ googleId: 'gems', purchaseToken: 'made-up' }, '400 invalid_purchase'],
      [{ ...google.buy('gem_purse'), googleId: 'gems' }, '400 invalid_purchase'],
      [google.buy('gems', { productId: 'gem_purse' }), '400 invalid_purchase'],
      [google.buy('gems', { purchaseState: 1 }), '400 invalid_purchase'],
      [google.buy('gems', { purchaseType: 0 }), '403 not_a_tester'],
      [{ googleId: 'gems', purchaseToken: `${google.buy().purchaseToken}?` }, '400 invalid_input'],
      [{ googleId: 'gems', purchaseToken: '..' }, '400 invalid_input'],
    ]) {
      expect(await refusalOf(player.purchases.google(proof))).toBe(refusal);
    }
    expect(await gemsOf(player)).toBe(0);
  });

  test('an outage or a refused key is no verdict on the purchase', async () => {
    const deviceId = 'a-device-in-an-outage';
    const [player, proof] = [await game.player({ deviceId }), google.buy()];
    const endOutage = setFault('isDown');
    expect(await statusOf(deviceId, proof)).toBe(503);
    endOutage();
    google.accessToken = 'the old one has been withdrawn';
    const mendKey = setFault('refusesKey');
    expect([await statusOf(deviceId, proof), await statusOf(deviceId, proof)]).toEqual([503, 503]);
    mendKey();
    expect([await statusOf(deviceId, proof), await gemsOf(player)]).toEqual([200, 500]);
  });

  test('a pending purchase pays nothing, until the money comes while the player is away', async () => {
    const [player, proof] = [await game.player(), google.buy('gems', { purchaseState: 2 })];
    expect(await refusalOf(player.purchases.google(proof))).toBe('409 purchase_pending');
    await game.server.clock.jump(HOUR + MINUTE);
    expect(await gemsOf(player)).toBe(0);
    google.stateOf(proof).purchaseState = 0;
    await game.server.clock.jump(HOUR + MINUTE);
    expect([await gemsOf(player), google.stateOf(proof).consumptionState]).toEqual([500, 1]);
  });

  test('consuming is tried until it is done, by anyone, or Google has refunded the purchase', async () => {
    const player = await game.player();
    const [late, byClient, cancelled] = [google.buy(), google.buy(), google.buy()];
    const end = setFault('refusesPosts');
    for (const proof of [late, byClient, cancelled]) await player.purchases.google(proof);
    expect([await gemsOf(player), google.stateOf(late).consumptionState]).toEqual([1500, 0]);
    google.stateOf(byClient).consumptionState = 1;
    google.stateOf(cancelled).purchaseState = 1;
    end();
    await game.server.clock.jump(MINUTE);
    expect([await gemsOf(player), google.stateOf(late).consumptionState]).toEqual([1000, 1]);
    expect(await game.server.database.message.count({ where: { op: 'purchases.task.complete' } })).toBe(0);
  });

  test('voided purchases are taken back once: whole, in part, before they are sent, and after an outage', async () => {
    const player = await game.player();
    const [whole, part, early] = [google.buy(), google.buy('gems', { quantity: 3 }), google.buy()];
    for (const proof of [whole, part]) await player.purchases.google(proof);
    google.refund(part, 1);
    google.refund(early);
    google.refund(whole);
    const poll = () => game.server.clock.jump(11 * MINUTE).then(() => gemsOf(player));
    expect([await poll(), await poll()]).toEqual([1000, 1000]);
    expect((await player.purchases.google(early)).purchase.status).toBe('refunded');
    google.refund(part, 1);
    const end = setFault('isDown');
    await game.server.clock.jump(5 * HOUR);
    end();
    expect(await poll()).toBe(500);
    google.refund(part);
    expect(await poll()).toBe(0);
    const refunds = game.eventsOf(player).filter(({ name }) => name === 'purchases.refunded');
    expect(refunds.map(({ quantity }) => quantity)).toEqual([1, 1, 1, 1]);
    expect(await parkedFor(game.server, player)).toEqual([]);
  });
}
