import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { expectProblem, signIn } from '../support/client.js';
import { give, sendMail, tally, times } from '../support/gifts.js';

const buy = (player, offerId, more = {}) => player.post('/v1/shop/purchases', { shopId: 'market', offerId, ...more });
const relicCount = ({ relics }) => relics.reduce((total, { count }) => total + count, 0);

export function economy(get) {
  test('of 100 purchases at once, with gold for one, one succeeds', async () => {
    const player = await signIn(get());
    const before = await player.guild();
    expect(tally(await times(100, () => buy(player, 'relic-chest')))).toEqual({ 200: 1, insufficient_holdings: 99 });
    const after = await player.guild();
    expect([after.wallet.gold, relicCount(after)]).toEqual([before.wallet.gold - 150, relicCount(before) + 1]);
  });

  test('a shop sells only what it shows, within its limit, at the price that was seen', async () => {
    const player = await signIn(get());
    const market = async () => (await player.get('/v1/shop')).body.shops[0];
    const offers = async () => (await market()).offers;
    // All that follows must fall within one rotation.
    const leftMs = Date.parse((await market()).rotatesAt) - Date.now();
    if (leftMs < 10_000) await sleep(leftMs + 100);
    const shown = await offers();
    const hidden = ['whetstone', 'chain-shirt', 'rowan-charm', 'war-drum'].find(
      (id) => !shown.some((offer) => offer.id === id),
    );
    expectProblem(await buy(player, hidden), 409, 'not_offered');
    expectProblem(await buy(player, 'relic-chest', { price: { gold: 1 } }), 409, 'not_offered');
    expect(tally(await times(5, () => buy(player, 'alms')))).toEqual({ 200: 1, sold_out: 4 });
    expect(await offers()).toEqual(shown.map((offer) => (offer.id === 'alms' ? { ...offer, left: 0 } : offer)));
  });

  test('a choice of three is picked once', async () => {
    const player = await signIn(get());
    await give(get(), player, { gems: 20 });
    const { choiceId, guild } = (await buy(player, 'relic-pick')).body;
    expect(new Set(guild.choices[0].options.map((option) => JSON.stringify(option))).size).toBe(3);
    const picks = await times(9, (n) => player.post(`/v1/guild/choices/${choiceId}`, { option: n % 3 }));
    expect(tally(picks)).toEqual({ 200: 1, not_found: 8 });
    const picked = picks.findIndex(({ status }) => status === 200);
    expect(picks[picked].body.rewards).toEqual(guild.choices[0].options[picked % 3]);
    expect(relicCount(await player.guild())).toBe(relicCount(guild) + 1);
  });

  test('a relic is sold or equipped, never both', async () => {
    await times(10, async (n) => {
      const player = await signIn(get());
      const sell = () => player.post('/v1/shop/sales', { asset: 'relic:rime-staff' });
      const equip = () => player.put('/v1/roster/pell/relic', { relicId: 'rime-staff' });
      const [sold, equipped] =
        n % 2 ? await Promise.all([sell(), equip()]) : (await Promise.all([equip(), sell()])).reverse();
      expect([sold, equipped].filter(({ status }) => status === 200).length).toBe(1);
      const { wallet, roster } = await player.guild();
      expect([wallet.gold, roster.at(-1).equippedRelicId]).toEqual(
        sold.status === 200 ? [250, null] : [200, 'rime-staff'],
      );
    });
  });

  test('a campaign opens in turn, costs energy, and pays a first clear once', async () => {
    const player = await signIn(get());
    const statuses = async () =>
      (await player.get('/v1/guild/campaigns')).body.campaigns[0].encounters.slice(0, 3).map(({ status }) => status);
    expect(await statuses()).toEqual(['open', 'locked', 'locked']);
    expectProblem(await player.post('/v1/battles', { encounterId: 'pike-wall' }), 409, 'locked');
    const battles = await times(4, () => player.fight('poachers-camp'));
    expect(battles.map(({ winner }) => winner)).toEqual(['a', 'a', 'a', 'a']);
    expect(await statuses()).toEqual(['cleared', 'open', 'locked']);
    const { wallet, refills, choices } = await player.guild();
    expect(choices.map(({ id }) => id)).toEqual(battles.flatMap(({ choiceId }) => choiceId ?? []));
    expect(choices.length).toBe(1);
    expect(wallet.energy).toBe(60 - 4 * battles[0].cost.energy);
    expect(Date.parse(refills.energy)).toBeGreaterThan(Date.now());

    const first = (await player.get('/v1/battles?limit=3')).body;
    const second = (await player.get(`/v1/battles?limit=3&before=${first.next}`)).body;
    expect([...first.battles, ...second.battles]).toEqual(battles.toSorted((a, b) => b.id.localeCompare(a.id)));
    expect(second.next).toBe(null);
  });

  test('mail reaches its guild alone, or all that exist, and is claimed once', async () => {
    const [player, other] = [await signIn(get()), await signIn(get())];
    const own = await sendMail(get(), player.guildId, { gems: 7 });
    const expired = await sendMail(get(), player.guildId, { gems: 100 }, new Date(0));
    const toAll = await sendMail(get(), null, { 'item:hourglass': 1 });
    const late = await signIn(get());
    const claim = (who, id) => who.post(`/v1/mail/${id}/claim`);
    await player.post(`/v1/mail/${toAll}/read`);
    expect(tally(await times(20, () => claim(player, own)))).toEqual({ 200: 1, already_claimed: 19 });
    expect(tally([await claim(other, own), await claim(player, expired), await claim(late, toAll)])).toEqual({
      not_found: 3,
    });
    expect((await claim(other, toAll)).body.rewards).toEqual({ 'item:hourglass': 1 });
    expect((await player.get('/v1/mail?limit=1')).body).toMatchObject({
      mail: [{ id: toAll, read: true, claimed: false }],
      next: toAll,
    });
    expect((await player.get(`/v1/mail?before=${toAll}`)).body).toMatchObject({
      mail: [{ id: own, claimed: true }],
      next: null,
    });
    expect((await player.guild()).wallet.gems).toBe(7);
  });

  test('the catalogue is localised, cacheable, and silent about odds', async () => {
    const player = await signIn(get());
    const { hash, locales } = (await player.get('/v1/content')).body;
    const { body, text, headers } = await player.get(`/v1/content/${hash}?locale=de-AT`);
    expect(locales).toEqual(['de']);
    expect(headers.get('cache-control')).toContain('immutable');
    const pike = body.kinds.relics.find(({ id }) => id === 'iron-pike');
    expect(pike).toMatchObject({
      name: 'Eisenpike',
      asset: 'iron-pike',
      attributes: { max_health: expect.any(Number) },
    });
    expect(body.kinds.shops[0].offers.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['Reliquientruhe', 'Hot Meal']),
    );
    expect(body.kinds.encounters.filter(({ gridId }) => gridId)).toMatchObject([{ id: 'tactics-drill' }]);
    expect(text).not.toMatch(/"weight"|lootTable|choiceTable|roadside/);
    expectProblem(await player.get('/v1/content/0000'), 404, 'not_found');
  });
}
