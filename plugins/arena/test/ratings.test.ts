import { alliances, arena } from 'guildhall/server';
import { expect, test } from 'vitest';
import { leave, pushesTo, refusalOf, repeated, revoke, shareServer, teamsOf } from '../../../test/support/plugins.js';
import { attack, weakDefender } from './support.js';

let server;
shareServer({ plugins: [arena, alliances] }, (started) => (server = started));

test('a win takes rating from the defender, who is told and may watch', async () => {
  const [attacker, defender, stranger] = [await server.player(), await weakDefender(server), await server.player()];
  const pushes = await pushesTo(defender, 'arena.defended');
  expect(await refusalOf(attack(attacker, stranger))).toBe('409 no_opponent');
  expect(await refusalOf(attack(defender, defender))).toBe('409 no_opponent');
  const { opponents } = await attacker.arena.opponents();
  expect(opponents).toContainEqual(expect.objectContaining({ guildId: defender.guildId, rating: 1000 }));

  const battle = await attack(attacker, defender);
  const { id } = battle;
  expect(battle).toMatchObject({ winner: 'a', ratingChange: 16, cost: { laurels: 1 }, rewards: { gold: 60 } });
  await expect.poll(() => pushes).toMatchObject([{ battleId: id, ratingChange: -16 }]);
  expect([await attacker.arena.get(), await defender.arena.get()]).toMatchObject([
    { rating: 1016, wins: 1, defence: { units: { length: 4 } } },
    { rating: 984, losses: 1 },
  ]);
  expect((await defender.battles.list({ side: 'b' })).battles).toEqual([{ ...battle, cost: {}, rewards: { gold: 0 } }]);
  expect(await defender.battles.replay({ id })).toMatchObject({ winner: 'a' });
  expect(await refusalOf(stranger.battles.replay({ id }))).toBe('404 not_found');
});

test('every view and page of the leaderboard agrees on ranks, and ratings sum to nothing', async () => {
  const players = await Promise.all(repeated(9, () => weakDefender(server)));
  await Promise.all(players.flatMap((player) => repeated(2, () => attack(player))));
  const [me, ally] = players;
  await server.settle();
  const entries = async (query) => (await me.arena.leaderboard(query)).entries;
  const all = await entries({ limit: 200 });
  expect(all.reduce((sum, { rating }) => sum + rating - 1000, 0)).toBe(0);
  expect(all.map(({ rank }) => rank)).toEqual(
    all.map(({ rating }) => 1 + all.filter((other) => other.rating > rating).length),
  );

  const paged = [];
  for await (const entry of me.items('arena.leaderboard', { limit: 2 })) paged.push(entry);
  expect(paged).toEqual(all);
  const place = all.findIndex(({ guildId }) => guildId === me.guildId);
  expect(await entries({ view: 'around-me', limit: 3 })).toEqual(all.slice(Math.max(0, place - 1)).slice(0, 3));
  expect((await me.arena.get()).rank).toBe(all[place].rank);

  const { id: allianceId } = await me.alliances.create({ name: 'Duellists', open: true });
  await ally.alliances.join({ allianceId });
  const allied = all.filter(({ guildId }) => [me.guildId, ally.guildId].includes(guildId));
  expect(await entries({ view: 'alliance' })).toEqual([
    { ...allied[0], rank: 1 },
    { ...allied[1], rank: expect.any(Number) },
  ]);
});

test('a defence fights without a relic that was revoked, and its last unit cannot be sold off', async () => {
  const [player, rival] = [await server.player(), await server.player()];
  await player.arena.setDefence();
  const [{ relicId }, ...others] = (await player.arena.get()).defence.units;
  await revoke(server, player, { [`relic:${relicId}`]: 1 });
  expect((await player.arena.get()).defence.units).toEqual(others);
  const [, { units }] = await teamsOf(server, await attack(rival, player));
  expect(units.map((unit) => unit.relicId)).toEqual(others.map((unit) => unit.relicId));

  const [last, kept] = others;
  await player.arena.setDefence({ lineup: [{ vesselId: last.vesselId }] });
  await player.roster.setLineup({ lineup: [{ vesselId: kept.vesselId }] });
  expect(await refusalOf(player.roster.dismiss({ vesselId: last.vesselId }))).toBe('409 in_use');
  await revoke(server, player, { [`relic:${last.relicId}`]: 1 });
  expect(await refusalOf(attack(rival, player))).toBe('409 no_opponent');
});

test('an attack counts for the defender though its attacker is deleted meanwhile', async () => {
  const [player, rival] = [await server.player(), await server.player()];
  await player.arena.setDefence();
  await rival.roster.setLineup({ lineup: [{ vesselId: 'maelis' }] });
  await rival.connect();
  // The deletion ends the session, and with it the socket that both replies would take.
  await Promise.allSettled([rival.arena.attack({ opponentId: player.guildId }), leave(rival)]);
  await server.settle();
  expect(await player.arena.get()).toMatchObject({ rating: 1016, wins: 1 });
});
