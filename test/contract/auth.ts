import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { expectProblem, request, signIn } from '../support/client.js';

export function auth(get) {
  const post = (path, body, headers?) => request(get(), 'POST', `/v1/auth/${path}`, body, headers);
  const guildWith = (token) => request(get(), 'GET', '/v1/guild', undefined, { authorization: `Bearer ${token}` });

  test('many first sign-ins of one device make one guild, with one starting set', async () => {
    const deviceId = randomUUID();
    const players = await Promise.all(Array.from({ length: 40 }, () => signIn(get(), deviceId)));
    expect(new Set(players.map(({ guildId }) => guildId)).size).toBe(1);
    const other = await signIn(get());
    expect(other.guildId).not.toBe(players[0].guildId);
    expect(await players[0].guild()).toEqual({
      ...(await other.guild()),
      id: players[0].guildId,
      name: expect.any(String),
    });
  });

  test('a refresh token works once, and its reuse ends that session alone', async () => {
    const player = await signIn(get());
    const tablet = await signIn(get(), player.deviceId);
    const socket = await player.socket();
    const { body: next } = await post('refresh', { refreshToken: player.refreshToken });
    expect(next.refreshToken).not.toBe(player.refreshToken);
    expect((await guildWith(next.accessToken)).status).toBe(200);

    expectProblem(await post('refresh', { refreshToken: player.refreshToken }), 401, 'session_ended');
    expectProblem(await post('refresh', { refreshToken: next.refreshToken }), 401, 'session_ended');
    expectProblem(await guildWith(next.accessToken), 401, 'session_ended');
    expect(await socket.closed).toBe(4401);
    expect((await tablet.get('/v1/guild')).status).toBe(200);
  });

  test('a refresh that is retried with its key gets the same tokens, and ends nothing', async () => {
    const { refreshToken } = await signIn(get());
    const send = () => post('refresh', { refreshToken }, { 'idempotency-key': 'k' });
    const [first, second] = [await send(), await send()];
    expect(second.body).toEqual(first.body);
    expect((await post('refresh', { refreshToken: second.body.refreshToken })).status).toBe(200);
  });

  test('signing out stops both tokens', async () => {
    const player = await signIn(get());
    expect((await post('sign-out', { refreshToken: player.refreshToken })).status).toBe(200);
    expectProblem(await player.put('/v1/saves/a', {}), 401, 'session_ended');
    expectProblem(await post('refresh', { refreshToken: player.refreshToken }), 401, 'session_ended');
  });

  test('a token that was altered, unsigned or made for another use is refused', async () => {
    const [player, victim] = [await signIn(get()), await signIn(get())];
    const [head, claims, signature] = player.accessToken.split('.');
    const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
    const altered = encode({ ...JSON.parse(Buffer.from(claims, 'base64url').toString()), sub: victim.guildId });
    for (const token of [
      `${head}.${altered}.${signature}`,
      `${encode({ alg: 'none' })}.${claims}.`,
      player.refreshToken,
      'x',
    ]) {
      expectProblem(await guildWith(token), 401, 'unauthenticated');
    }
    for (const refreshToken of [player.refreshToken.replace(player.guildId, victim.guildId), player.accessToken, '.']) {
      expectProblem(await post('refresh', { refreshToken }), 401, 'unauthenticated');
    }
  });
}
