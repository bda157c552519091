import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { Signer } from '../../apps/gateway/src/auth/signer.js';
import { expectProblem, openSocket, playerOf, request, signIn } from '../support/client.js';
import { tally, times } from '../support/gifts.js';
import { AUDIENCE, newKey } from '../../bench/src/stand-ins/issuer.js';
import { SECRET } from '../support/server.js';

export const newAddress = () => `${randomUUID()}@example.com`;
export const keyed = (key) => ({ 'idempotency-key': key });
const [password, newPassword] = ['correct horsé', 'battery staple'];

export function credentials(get) {
  const post = (path, body, headers?) => request(get(), 'POST', `/v1/auth/${path}`, body, headers);
  const enter = async (path, body) => playerOf(get(), await post(path, body));
  const token = (...args) => get().outside.issuer.token(...args);

  const resetToken = (email) => get().outside.mailedToken(email, 'reset');

  async function registerVerified(email) {
    const player = await enter('register', { email, password });
    const emailToken = await get().outside.mailedToken(email, 'verify');
    await player.post('/v1/guild/account/identities/email/verify', { emailToken });
    return player;
  }

  test('an address signs in with its password alone, however either is spelt', async () => {
    const email = newAddress();
    const first = await post('register', { email, password }, keyed('k'));
    expect((await post('register', { email, password }, keyed('k'))).body).toEqual(first.body);
    const socket = await openSocket(get());
    const { data } = await socket.send('auth.email', {
      email: ` ${email.toUpperCase()} `,
      password: password.normalize('NFD'),
    });
    expect(data.guildId).toBe(first.body.guildId);

    const wrong = await post('email', { email, password: newPassword });
    expectProblem(wrong, 401, 'invalid_credentials');
    expect((await post('email', { email: newAddress(), password })).text).toBe(wrong.text);
    expectProblem(await post('register', { email, password: newPassword }), 409, 'identity_taken');
    for (const fields of [{ password: 'short' }, { email: 'nobody' }, { email: `${email}\r\nBcc: ${email}` }]) {
      expectProblem(await post('register', { email, password, ...fields }), 400, 'invalid_input');
    }
  });

  test('of several who register one address at once, one has it', async () => {
    const email = newAddress();
    expect(tally(await times(4, (n) => post('register', { email, password: password + n })))).toEqual({
      200: 1,
      identity_taken: 3,
    });
  });

  test('a change of password ends the other sessions, may be repeated, and leaves no password behind', async () => {
    const email = newAddress();
    const [player, other] = [await enter('register', { email, password }), await enter('email', { email, password })];
    const change = (fields, key) =>
      player.put('/v1/guild/account/password', { password, newPassword, ...fields }, keyed(key));
    expectProblem(await change({ password: 'a guess' }, 'a'), 403, 'forbidden');
    expect([(await change({}, 'b')).status, (await change({}, 'b')).status]).toEqual([200, 200]);
    expectProblem(await change({ newPassword: 'a third one' }, 'b'), 422, 'idempotency_key_reused');
    expectProblem(await other.get('/v1/guild'), 401, 'session_ended');
    expectProblem(await post('email', { email, password }), 401, 'invalid_credentials');
    expect((await enter('email', { email, password: newPassword })).guildId).toBe(player.guildId);

    const [receipts, [identity]] = await get().query((database) =>
      Promise.all([
        database.receipt.findMany({ where: { actorId: player.guildId } }),
        database.identity.findMany({ where: { guildId: player.guildId } }),
      ]),
    );
    expect(identity.passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
    expect(receipts).toHaveLength(2);
    expect(JSON.stringify([receipts, get().servers.map(({ stderr }) => stderr)])).not.toMatch(
      /argon2|correct hors|battery/,
    );
  });

  test('a reset token comes by mail, works once, and ends every session', async () => {
    const [email, unknown] = [newAddress(), newAddress()];
    const player = await registerVerified(email);
    const socket = await player.socket();
    const answers = [];
    for (const address of [unknown, email, email])
      answers.push(await post('forgot-password', { email: address }, keyed('k')));
    expect(answers.map(({ status, text }) => [status, text])).toEqual(Array.from({ length: 3 }, () => [202, '{}']));
    const token = await resetToken(email);

    const reset = (fields, key) => post('reset-password', { token, newPassword, ...fields }, keyed(key));
    expectProblem(
      await reset({ token: token.replace(/\.(\d{13})\./, '.9$1.') }, 'altered'),
      401,
      'invalid_credentials',
    );
    const signer = new Signer(SECRET, 'reset tokens');
    const [guildId, stamp] = signer.verify(token);
    expectProblem(
      await reset({ token: signer.sign(guildId, stamp, Date.now() - 1) }, 'expired'),
      401,
      'invalid_credentials',
    );
    const results = await times(3, (n) => reset({}, `key ${n}`));
    expect(tally(results)).toEqual({ 200: 1, invalid_credentials: 2 });
    expect((await reset({}, `key ${results.findIndex(({ status }) => status === 200)}`)).status).toBe(200);

    expect(await socket.closed).toBe(4401);
    expectProblem(await post('email', { email, password }), 401, 'invalid_credentials');
    expect((await enter('email', { email, password: newPassword })).guildId).toBe(player.guildId);
    expect([get().outside.tokensTo(email, 'reset').length, get().outside.mailTo(unknown).length]).toEqual([1, 0]);
  });

  test('a reset shuts out what was linked before it, until the new holder links that again', async () => {
    const [email, deviceId, idToken] = [newAddress(), randomUUID(), await token()];
    const links = '/v1/guild/account/identities';
    const first = await registerVerified(email);
    await first.post(`${links}/device`, { deviceId });
    await first.post(`${links}/id-token`, { idToken });
    // As if it had been linked by a process whose clock is ahead.
    const ahead = {
      where: { guildId: first.guildId, provider: 'device' },
      data: { createdAt: new Date(Date.now() + 3e6) },
    };
    await get().query((database) => database.identity.updateMany(ahead));
    await post('forgot-password', { email });
    await post('reset-password', { token: await resetToken(email), newPassword });
    expectProblem(await post('device', { deviceId }), 403, 'identity_suspended');

    const owner = await enter('email', { email, password: newPassword });
    const { identities } = (await owner.get(links)).body;
    const [address, ...others] = identities.filter(({ suspended }) => !suspended);
    expect([identities.length, address.provider, others]).toEqual([3, 'email', []]);
    expectProblem(await owner.delete(`${links}/${address.id}`), 409, 'last_identity');
    expect((await owner.post(`${links}/device`, { deviceId })).body.suspended).toBe(false);
    expect((await enter('device', { deviceId })).guildId).toBe(first.guildId);
    expectProblem(await post('id-token', { idToken }), 403, 'identity_suspended');
  });

  test("an ID token signs in to its subject's guild, also after the issuer has changed its key", async () => {
    const { issuer } = get().outside;
    const sub = randomUUID();
    const guildOf = async (claims, nonce?) =>
      (await post('id-token', { idToken: await token({ sub, ...claims }), nonce })).body.guildId;
    const { guildId } = await enter('id-token', { idToken: await token({ sub }) });
    expect([await guildOf({ iss: new URL(issuer.url).host }), await guildOf({ nonce: 'n' }, 'n')]).toEqual([
      guildId,
      guildId,
    ]);
    expect((await enter('id-token', { idToken: await token() })).guildId).not.toBe(guildId);

    const old = await token({ sub });
    issuer.key = await newKey();
    await expect.poll(() => times(2, () => guildOf({})), { interval: 300 }).toEqual([guildId, guildId]);
    expectProblem(await post('id-token', { idToken: old }), 401, 'invalid_credentials');
  });

  test('an ID token is refused unless everything about it is right', async () => {
    const { url, key } = get().outside.issuer;
    const [, claims] = (await token()).split('.');
    const signed = [
      { aud: 'another game' },
      { aud: [AUDIENCE, 'another game'] },
      { exp: Math.floor(Date.now() / 1000) - 60 },
      { exp: undefined },
      { iss: `${url}/untrusted` },
      { sub: undefined },
      { sub: '\0' },
    ].map((wrong) => token(wrong));
    const forged = [
      token({}, { ...(await newKey(key.jwk.alg)), jwk: key.jwk }),
      token({}, { privateKey: Buffer.from(JSON.stringify(key.jwk)), jwk: { ...key.jwk, alg: 'HS256' } }),
    ];
    const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${claims}.`;
    for (const idToken of [...(await Promise.all([...signed, ...forged])), unsigned, 'a.b.c']) {
      expectProblem(await post('id-token', { idToken }), 401, 'invalid_credentials');
    }
    for (const nonce of ['m', undefined]) {
      expectProblem(
        await post('id-token', { idToken: await token({ nonce }), nonce: 'n' }),
        401,
        'invalid_credentials',
      );
    }
    expectProblem(await post('id-token', { idToken: await token({ iss: `${url}/broken` }) }), 503, 'unavailable');
  });

  test('each kind of identity can be linked and unlinked, but never the last', async () => {
    const player = await signIn(get());
    const [email, idToken, deviceId] = [newAddress(), await token({ sub: 'linked' }), randomUUID()];
    const link = (kind, body, key = randomUUID()) =>
      player.post(`/v1/guild/account/identities/${kind}`, body, keyed(key));
    const list = async () => (await player.get('/v1/guild/account/identities')).body.identities;
    const linked = await link('email', { email, password }, 'k');
    expect((await link('email', { email, password }, 'k')).body).toEqual(linked.body);
    expectProblem(await link('email', { email, password: newPassword }, 'k'), 422, 'idempotency_key_reused');
    expectProblem(await link('email', { email: newAddress(), password }), 409, 'already_there');
    await link('id-token', { idToken });
    await (await player.socket()).send('account.linkDevice', { deviceId });
    const ways = { email: { email, password }, 'id-token': { idToken }, device: { deviceId } };
    for (const [way, body] of Object.entries(ways)) expect((await enter(way, body)).guildId).toBe(player.guildId);
    expect(await list()).toMatchObject([
      { provider: 'device', subject: null },
      linked.body,
      { provider: get().outside.issuer.url, subject: 'linked' },
      { provider: 'device' },
    ]);

    const unlinked = await Promise.all(
      (await list()).map(({ id }) => player.delete(`/v1/guild/account/identities/${id}`)),
    );
    expect(tally(unlinked)).toEqual({ 200: 3, last_identity: 1 });
    ways.device.deviceId = unlinked[0].status === 200 ? player.deviceId : deviceId;
    expect((await enter('device', ways.device)).guildId).not.toBe(player.guildId);
    expect(await list()).toHaveLength(1);
  });

  test('of guilds that link one device at once, one gets it', async () => {
    const players = await times(8, () => signIn(get()));
    const deviceId = randomUUID();
    const results = await Promise.all(
      players.map((player) => player.post('/v1/guild/account/identities/device', { deviceId })),
    );
    expect(tally(results)).toEqual({ 200: 1, identity_taken: 7 });
    expect((await signIn(get(), deviceId)).guildId).toBe(
      players[results.findIndex(({ status }) => status === 200)].guildId,
    );
  });
}
