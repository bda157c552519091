// One process, with no settings at all.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { LIMITS } from '#protocol';
import { Retention } from '../apps/meta/src/retention/retention.js';
import { audit } from './support/audit.js';
import { expectProblem, openSocket, request, signIn } from './support/client.js';
import { standardGame } from './support/game.js';
import { give, sendMail, tally, times } from './support/gifts.js';
import { startOneProcess } from './support/server.js';

let deployment;
beforeAll(async () => void (deployment = await startOneProcess({})));
afterAll(() => deployment?.close());

test('a first start shows the password and the address', () => {
  expect(deployment.servers[0].stdout).toMatch(/password, shown this once: \S{16}/);
  expect(deployment.servers[0].stdout).toMatch(/^Play the game at http:\/\/127\.0\.0\.1:\d+\/play\n/);
});

test('a retention clears old replays, chat and mail, but no result and no unclaimed attachment', async () => {
  const player = await signIn(deployment);
  const { id } = await player.fight();
  await give(deployment, player, { gems: 1 });
  const unclaimed = await sendMail(deployment, player.guildId, { gems: 2 });
  const allianceId = (await player.post('/v1/alliances', { name: 'Archivists' })).body.id;
  for (const text of ['first', 'last']) await player.post(`/v1/chat/${allianceId}`, { text });
  async function keptAfter(days) {
    await deployment.query((database) => {
      const clearOld = (before) =>
        Promise.all(standardGame.plugins.map(async (one) => one.clearOld?.({ database, now: Date.now() }, before)));
      return new Retention(database, 30, clearOld).sweep(Date.now() + days * 86_400_000);
    });
    return [
      (await player.get(`/v1/battles/${id}/replay`)).status,
      (await player.get(`/v1/chat/${allianceId}`)).body.messages.map(({ text }) => text),
      (await player.get('/v1/mail')).body.mail.map((mail) => mail.id),
    ];
  }
  expect(await keptAfter(29)).toEqual([200, ['last', 'first'], [unclaimed, unclaimed - 1]]);
  expect(await keptAfter(31)).toEqual([409, ['last'], [unclaimed]]);
  expect((await player.outcome(id)).winner).toBe('a');
});

test('the audit notices gold that was added, a lost entry, and a reward paid twice', async () => {
  const player = await signIn(deployment);
  await player.fight();
  await deployment.query(async (database) => {
    const ownerId = player.guildId;
    const reward = await database.ledgerEntry.findFirst({ where: { ownerId, reason: 'battle.reward' } });
    await database.ledgerEntry.create({ data: { ...reward, number: 1000, transfer: true } });
  });
  const { status, problems } = await audit(deployment);
  expect(status).toBe(1);
  expect(problems.map(({ check }) => check)).toEqual(['holdings', 'balances', 'entries', 'battles', 'transfers']);
  expect(problems[0].owner).toBe(player.guildId);
});

test('resets and ID tokens name the setting that they lack', async () => {
  const forgot = await request(deployment, 'POST', '/v1/auth/forgot-password', { email: 'a@example.com' });
  const signedIn = await request(deployment, 'POST', '/v1/auth/id-token', { idToken: 'x' });
  for (const response of [forgot, signedIn]) expectProblem(response, 409, 'not_configured');
  expect(forgot.body.detail + signedIn.body.detail).toMatch(/GUILDHALL_SMTP_URL.*GUILDHALL_OIDC/);
});

test('the stores and Steam name the setting that they lack', async () => {
  const player = await signIn(deployment);
  for (const [setting, path, body] of [
    ['GUILDHALL_APPLE', '/v1/purchases/apple', { signedTransaction: 'x' }],
    ['GUILDHALL_APPLE', '/v1/purchases/apple/notifications', { signedPayload: 'x' }],
    ['GUILDHALL_GOOGLE', '/v1/purchases/google', { googleId: 'gem_purse', purchaseToken: 'x' }],
    ['GUILDHALL_STEAM', '/v1/auth/steam', { ticket: '14' }],
  ]) {
    const response = await player.post(path, body);
    expectProblem(response, 409, 'not_configured');
    expect(response.body.detail).toContain(setting);
  }
});

test('the metrics are closed, and name the setting that opens them', async () => {
  for (const headers of [{}, { authorization: 'Bearer undefined' }]) {
    const response = await request(deployment, 'GET', '/metrics', undefined, headers);
    expectProblem(response, 401, 'unauthenticated');
    expect(response.body.detail).toContain('GUILDHALL_METRICS_TOKEN');
  }
});

test('wrong passwords for an address are limited, whether or not it is known', async () => {
  const send = (path, email, password) => request(deployment, 'POST', `/v1/auth/${path}`, { email, password });
  await send('register', 'known@example.com', 'a password');
  expect((await send('email', 'known@example.com', 'a password')).status).toBe(200);
  for (const email of ['known@example.com', 'unknown@example.com']) {
    const guesses = await times(LIMITS.guessRate.requests + 2, (n) => send('email', email, `guess ${n}`));
    expect(tally(guesses)).toEqual({ invalid_credentials: LIMITS.guessRate.requests, rate_limited: 2 });
  }
  expectProblem(await send('register', 'known@example.com', 'a password'), 429, 'rate_limited');
});

test('a guild that floods is refused, over REST too, and its neighbour is not', async () => {
  const [player, neighbour] = [await signIn(deployment), await signIn(deployment)];
  const socket = await player.socket();
  let replies = [];
  while (!replies.some(({ error }) => error))
    replies = await Promise.all(Array.from({ length: 300 }, () => socket.send('saves.list')));
  expect(socket.frames.filter(({ data }) => data).length).toBeGreaterThanOrEqual(LIMITS.guildRate.requests);
  const refused = await player.get('/v1/guild');
  expectProblem(refused, 429, 'rate_limited');
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await neighbour.get('/v1/guild')).status).toBe(200);
});

test('a guild past its cost is slowed, and served in the order that it asked', async () => {
  const socket = await (await signIn(deployment)).socket();
  const value = { notes: 'x'.repeat(250_000) };
  const count = Math.ceil((LIMITS.throttle.burstPoints * LIMITS.bytesPerPoint.raw) / 250_000) + 4;
  const replies = await times(count, () => socket.send('saves.put', { key: 'a', value }));
  expect(replies.map(({ data }) => data.version)).toEqual(replies.map((_, n) => n + 1));
});

test('purchases of many cost more than one point each, so that a guild cannot keep the server busy with them', async () => {
  const socket = await (await signIn(deployment)).socket();
  const { burstPoints, pointsPerSecond } = LIMITS.throttle;
  const start = performance.now();
  const buy = () => socket.send('shop.buy', { shopId: 'market', offerId: 'relic-chest', quantity: 100 });
  await times(Math.ceil((burstPoints + pointsPerSecond) / 13), buy);
  await socket.send('guild.get');
  expect(performance.now() - start).toBeGreaterThan(900);
});

test('a read that is refused or fails gives its place to the next', async () => {
  const player = await signIn(deployment);
  const socket = await player.socket();
  const count = LIMITS.throttle.concurrentReads * 3;
  expect(tally(await times(count, () => player.get('/v1/saves/none')))).toEqual({ not_found: count });
  for (const { error } of await times(count, () => socket.send('saves.get'))) expect(error.code).toBe('invalid_input');
  expect((await player.get('/v1/guild')).status).toBe(200);
});

test('an address may hold only so many sockets that have not signed in', async () => {
  const { accessToken } = await signIn(deployment);
  const sockets = await times(LIMITS.anonymousSocketsPerAddress, () => openSocket(deployment));
  await expect(openSocket(deployment)).rejects.toThrow('429');
  await sockets[0].send('auth', { accessToken });
  sockets.push(await openSocket(deployment));
  for (const { ws } of sockets) ws.terminate();
});

test("malformed frames count against their guild's rate", async () => {
  const socket = await (await signIn(deployment)).socket();
  const count = LIMITS.guildRate.requests * 2;
  for (let n = 0; n < count; n++) socket.ws.send('{');
  await expect.poll(() => socket.frames.length).toBe(count + 1);
  expect(new Set(socket.frames.slice(1).map(({ error }) => error.code))).toEqual(
    new Set(['malformed_request', 'rate_limited']),
  );
});

test('an address that floods sign-in is refused, whatever it claims to be', async () => {
  const attempt = (n) =>
    request(deployment, 'POST', '/v1/auth/refresh', { refreshToken: 'x' }, { 'x-forwarded-for': `10.0.${n}` });
  for (let n = 0; n < LIMITS.addressRate.requests; n += 20)
    await Promise.all(Array.from({ length: 20 }, (_, m) => attempt(n + m)));
  expectProblem(await attempt(-1), 429, 'rate_limited');
});
