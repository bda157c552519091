import { expect, test } from 'vitest';
import { signIn } from '../support/client.js';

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
  test('a season whose deadline passed while the servers were down pays once, and the next begins afresh', async () => {
    const [player, defender] = [await signIn(get()), await weakDefender(get())];
    await attack(player, defender.guildId);
    await expect.poll(async () => (await standing(defender)).losses).toBe(1);
    // The defender may live in another process, whose commits a board shows a moment later.
    const listed = async () => (await board(player, 'limit=200')).entries.map(({ guildId }) => guildId);
    await expect.poll(listed).toContain(defender.guildId);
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
