import { expect, test } from 'vitest';
import { expectProblem, request, signIn } from '../support/client.js';
import { signInOperator } from '../support/operator.js';
import { alliance } from './alliances.js';
import { attack, weakDefender } from './arena.js';

export function bans(get) {
  const reason = 'Cheating';

  test('a ban closes sockets and takes the guild out of the arena, until it runs out', async () => {
    const [admin, rival, player] = [await signInOperator(get()), await signIn(get()), await weakDefender(get())];
    const { guildId, deviceId, refreshToken } = player;
    await attack(rival, guildId);
    // Season rewards are paid from the rows of the leaderboard.
    const listed = async () =>
      (await rival.get('/v1/arena/leaderboard?limit=200')).body.entries.find((entry) => entry.guildId === guildId);
    await expect.poll(listed).toMatchObject({ losses: 1 });
    const [before, socket] = [await listed(), await player.socket()];

    await admin.post('/bans', { guildId, reason, until: '2999-01-01T00:00:00.000Z' });
    expect(await socket.closed).toBe(4401);
    expectProblem(await player.get('/v1/guild'), 401, 'session_ended');
    for (const [path, body] of Object.entries({ device: { deviceId }, refresh: { refreshToken } })) {
      const refused = await request(get(), 'POST', `/v1/auth/${path}`, body);
      expect(refused.body).toMatchObject({ status: 403, code: 'banned', reason, until: '2999-01-01T00:00:00.000Z' });
    }
    await expect.poll(listed).toBeUndefined();
    expectProblem(await rival.post('/v1/arena/battles', { opponentId: guildId }), 409, 'no_opponent');

    // An end that has passed by the time it arrives is refused.
    const shorten = () => admin.post('/bans', { guildId, reason, until: new Date(Date.now() + 500).toISOString() });
    await expect.poll(async () => (await shorten()).status).toBe(200);
    await expect.poll(listed, { interval: 200 }).toEqual(before);
    expect((await attack(rival, guildId)).status).toBe('done');
    expect((await signIn(get(), deviceId)).guildId).toBe(guildId);
  });

  test('a mute refuses chat until it ends', async () => {
    const [admin, { id, leader }] = [await signInOperator(get()), await alliance(get(), 1)];
    const say = () => leader.post(`/v1/chat/${id}`, { text: 'Hello' });
    const until = '2999-01-01T00:00:00.000Z';
    await admin.put(`/players/${leader.guildId}/mute`, { until, reason });
    expect((await say()).body).toMatchObject({ status: 403, code: 'muted', until });
    await admin.put(`/players/${leader.guildId}/mute`, { until: null, reason });
    expect((await say()).body.text).toBe('Hello');
  });
}
