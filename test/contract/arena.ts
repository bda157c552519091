import { expect, test } from 'vitest';
import { expectProblem, signIn } from '../support/client.js';
import { delivered, times } from '../support/gifts.js';

export async function weakDefender(deployment) {
  const player = await signIn(deployment);
  expect((await player.put('/v1/arena/defence', { lineup: [{ vesselId: 'maelis' }] })).status).toBe(200);
  return player;
}

export const attack = async (player, opponentId?) =>
  player.outcome((await player.post('/v1/arena/battles', { opponentId })).body.id);
const standing = async (player) => (await player.get('/v1/arena')).body;
const board = async (player, query) => (await player.get(`/v1/arena/leaderboard?${query}`)).body;

export function arena(get) {
  test('a win takes rating from the defender, who is told and may watch', async () => {
    const [attacker, defender, stranger] = [await signIn(get()), await weakDefender(get()), await signIn(get())];
    const socket = await defender.socket();
    expectProblem(await attacker.post('/v1/arena/battles', { opponentId: stranger.guildId }), 409, 'no_opponent');
    expectProblem(await defender.post('/v1/arena/battles', { opponentId: defender.guildId }), 409, 'no_opponent');
    const { opponents } = (await attacker.get('/v1/arena/opponents')).body;
    expect(opponents).toContainEqual(expect.objectContaining({ guildId: defender.guildId, rating: 1000 }));

    const battle = await attack(attacker, defender.guildId);
    expect(battle).toMatchObject({ winner: 'a', ratingChange: 16, cost: { laurels: 1 }, rewards: { gold: 60 } });
    expect(await socket.pushed(1)).toMatchObject([
      { event: 'arena.defended', data: { battleId: battle.id, ratingChange: -16 } },
    ]);
    expect([await standing(attacker), await standing(defender)]).toMatchObject([
      { rating: 1016, wins: 1, defence: { units: { length: 4 } } },
      { rating: 984, losses: 1 },
    ]);
    expect((await defender.get('/v1/battles?side=b')).body.battles).toEqual([
      { ...battle, cost: {}, rewards: { gold: 0 } },
    ]);
    expect((await defender.get(`/v1/battles/${battle.id}/replay`)).status).toBe(200);
    expectProblem(await stranger.get(`/v1/battles/${battle.id}/replay`), 404, 'not_found');
  });

  test('every view and page of the leaderboard agrees on ranks, and ratings sum to nothing', async () => {
    const players = await times(9, () => weakDefender(get()));
    await Promise.all(players.map((player) => times(2, () => attack(player))));
    const [me, ally] = players;
    await delivered(get());
    const all = (await board(me, 'limit=200')).entries;
    expect(all.reduce((sum, { rating }) => sum + rating - 1000, 0)).toBe(0);
    expect(all.map(({ rank }) => rank)).toEqual(
      all.map(({ rating }) => 1 + all.filter((other) => other.rating > rating).length),
    );

    const pages = [await board(me, 'limit=2')];
    while (pages.at(-1).next) pages.push(await board(me, `limit=2&after=${pages.at(-1).next}`));
    expect(pages.flatMap(({ entries }) => entries)).toEqual(all);
    const place = all.findIndex(({ guildId }) => guildId === me.guildId);
    expect((await board(me, 'view=around-me&limit=3')).entries).toEqual(all.slice(Math.max(0, place - 1)).slice(0, 3));
    expect((await standing(me)).rank).toBe(all[place].rank);

    const { id } = (await me.post('/v1/alliances', { name: 'Duellists', open: true })).body;
    await ally.post(`/v1/alliances/${id}/join`);
    const allied = all.filter(({ guildId }) => [me.guildId, ally.guildId].includes(guildId));
    expect((await board(me, 'view=alliance')).entries).toEqual([
      { ...allied[0], rank: 1 },
      { ...allied[1], rank: expect.any(Number) },
    ]);
  });

  test('a season whose deadline passed while the servers were down pays once, and the next begins afresh', async () => {
    const [player, defender] = [await signIn(get()), await weakDefender(get())];
    await attack(player, defender.guildId);
    await expect.poll(async () => (await standing(defender)).losses).toBe(1);
    const { season, rank } = await standing(player);
    const final = await board(player, 'limit=200');
    // Seasons keep their rhythm: after three and a half of them, the next has a week to run.
    const endsAt = new Date(Date.now() - 49 * 86_400_000);
    await get().query((database) => database.season.update({ where: { number: season }, data: { endsAt } }));
    await get().restart('SIGKILL');

    const afresh = { season: season + 1, rating: 1000, rank: null };
    expect(await Promise.all([standing(player), standing(defender)])).toMatchObject([afresh, afresh]);
    await expect
      .poll(() => get().query((database) => database.mail.count({ where: { subject: `Season ${season} has ended` } })))
      .toBe(final.entries.length);
    const { mail } = (await player.get('/v1/mail')).body;
    expect(mail).toMatchObject([{ details: { season, rank } }]);
    expect((await player.post(`/v1/mail/${mail[0].id}/claim`)).body.guild.wallet.gems).toBe(
      rank === 1 ? 200 : rank <= 10 ? 100 : 30,
    );
    expect((await attack(player)).status).toBe('done');
    expect(await board(player, `limit=200&season=${season}`)).toEqual(final);
  });
}
