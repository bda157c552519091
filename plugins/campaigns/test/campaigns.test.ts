import { campaigns } from 'guildhall/server';
import { expect, test } from 'vitest';
import { fight, refusalOf, repeated, serverForTest } from '../../../test/support/plugins.js';

test('a campaign opens in turn, costs energy, and pays a first clear once', async () => {
  const server = await serverForTest({ plugins: [campaigns] });
  const player = await server.player();
  const statuses = async () =>
    (await player.guild.campaigns()).campaigns[0].encounters.slice(0, 3).map(({ status }) => status);
  expect(await statuses()).toEqual(['open', 'locked', 'locked']);
  expect(await refusalOf(player.battles.start({ encounterId: 'pike-wall' }))).toBe('409 locked');
  const battles = await Promise.all(repeated(4, () => fight(player, 'poachers-camp')));
  expect(battles.map(({ winner }) => winner)).toEqual(['a', 'a', 'a', 'a']);
  expect(await statuses()).toEqual(['cleared', 'open', 'locked']);
  const { wallet, refills, choices } = await player.guild.get();
  expect(choices.map(({ id }) => id)).toEqual(battles.flatMap(({ choiceId }) => choiceId ?? []));
  expect(choices.length).toBe(1);
  expect(wallet.energy).toBe(60 - 4 * battles[0].cost.energy);
  expect(Date.parse(refills.energy)).toBeGreaterThan(server.clock.now);

  const first = await player.battles.list({ limit: 3 });
  const second = await player.battles.list({ limit: 3, before: first.next });
  expect([...first.battles, ...second.battles]).toEqual(battles.toSorted((a, b) => b.id.localeCompare(a.id)));
  expect(second.next).toBe(null);
});
