import { randomUUID } from 'node:crypto';
import { Guildhall } from 'guildhall/client';
import { admin, startServer } from 'guildhall/testing';
import { afterAll, expect, test } from 'vitest';
import { startOutside } from '../../bench/src/stand-ins/outside.js';
import { codeOf, DAY, leave } from '../support/plugins.js';

const outside = await startOutside();
const { mailedToken, mailTo, tokensTo } = outside;
const server = await startServer({ plugins: [] }, { env: { ...outside.env, GUILDHALL_LOG_LEVEL: 'error' } });
afterAll(() => server.close().finally(() => outside.close()));

const newAddress = () => `${randomUUID()}@example.com`;
const [mine, theirs] = ['correct horse', 'battery staple'];
const stranger = () => new Guildhall({ url: server.url });
const addressOf = async (game) =>
  (await game.call('account.identities')).identities.find(({ provider }) => provider === 'email');

async function register(email, password, emailToken?) {
  const game = stranger();
  await game.call('auth.register', { email, password, emailToken });
  return game;
}

const guildOf = (email, password) =>
  stranger()
    .call('auth.email', { email, password })
    .then(
      ({ guildId }) => guildId,
      ({ code }) => code,
    );

test('an address resets a password only once the guild itself has verified it', async () => {
  const email = newAddress();
  const player = await register(email, mine);
  const emailToken = await mailedToken(email, 'verify');
  await stranger().call('auth.forgotPassword', { email });
  await mailedToken(email, 'verify', 2);
  expect([tokensTo(email, 'reset'), (await addressOf(player)).verified]).toEqual([[], false]);
  expect(await codeOf(stranger().call('auth.resetPassword', { token: emailToken, newPassword: theirs }))).toBe(
    'invalid_credentials',
  );
  expect(await codeOf(stranger().call('account.verifyEmail', { emailToken }))).toBe('unauthenticated');

  const other = await register(newAddress(), theirs);
  expect(await codeOf(other.call('account.verifyEmail', { emailToken }))).toBe('invalid_credentials');
  const verify = () => player.call('account.verifyEmail', { emailToken: ` ${emailToken}\n` });
  expect([await verify(), await verify()]).toMatchObject([{ verified: true }, { verified: true }]);

  expect(await codeOf(register(email, theirs, emailToken))).toBe('identity_taken');
  await stranger().call('auth.sendVerification', { email });
  await stranger().call('auth.forgotPassword', { email });
  await stranger().call('auth.resetPassword', { token: await mailedToken(email, 'reset'), newPassword: theirs });
  expect([await guildOf(email, theirs), mailTo(email).length]).toEqual([player.guildId, 3]);
});

test("the owner takes an address from a squatter, who keeps its own guild and has no part in the owner's", async () => {
  const email = newAddress();
  const squatter = await register(email, theirs);
  await expect(register(email, mine)).rejects.toThrow('send an "emailToken"');
  await stranger().call('auth.sendVerification', { email });
  const emailToken = await mailedToken(email, 'verify', 2);
  const owner = await register(email, mine, emailToken);
  expect(owner.guildId).not.toBe(squatter.guildId);
  expect((await register(email, mine, emailToken)).guildId).toBe(owner.guildId);
  expect([await addressOf(owner), await addressOf(squatter)]).toMatchObject([
    { subject: email, verified: true, displaced: false },
    { subject: email, verified: false, displaced: true },
  ]);
  expect(await codeOf(squatter.call('account.verifyEmail', { emailToken }))).toBe('identity_taken');

  await stranger().call('auth.forgotPassword', { email });
  await stranger().call('auth.resetPassword', { token: await mailedToken(email, 'reset'), newPassword: 'a third one' });
  expect([await guildOf(email, 'a third one'), await guildOf(email, theirs)]).toEqual([
    owner.guildId,
    squatter.guildId,
  ]);
  const corrected = newAddress();
  await squatter.call('account.linkEmail', { email: corrected, password: theirs });
  expect([await guildOf(corrected, theirs), await guildOf(email, theirs)]).toEqual([
    squatter.guildId,
    'invalid_credentials',
  ]);
});

test('the same holds for a guild that links the address, and a deleted squatter leaves nothing of it', async () => {
  const email = newAddress();
  const [squatter, owner] = [await server.player(), await server.player()];
  const squat = () => squatter.account.linkEmail({ email, password: theirs }, { idempotencyKey: 'k' });
  const emailToken = await squat().then(() => mailedToken(email, 'verify'));
  await squat();
  const link = (fields) => owner.account.linkEmail({ email, password: mine, ...fields });
  expect([await codeOf(link({})), await codeOf(link({ emailToken: `${emailToken}x` }))]).toEqual([
    'identity_taken',
    'invalid_credentials',
  ]);
  expect(await link({ emailToken })).toMatchObject({ verified: true });
  await leave(squatter);
  expect(await server.database.identity.findMany({ where: { subject: { startsWith: email } } })).toMatchObject([
    { guildId: owner.guildId },
  ]);
  expect(mailTo(email)).toHaveLength(1);
});

test('a link neither locks a player out of their first guild, nor takes an address when it is refused', async () => {
  const email = newAddress();
  const [first, second, linked] = [
    await register(email, mine),
    await server.player(),
    await register(newAddress(), mine),
  ];
  const emailToken = await mailedToken(email, 'verify');
  expect(await codeOf(linked.call('account.linkEmail', { email, password: theirs, emailToken }))).toBe('already_there');
  expect(await codeOf(second.account.linkEmail({ email, password: mine, emailToken }))).toBe('identity_taken');
  expect(await addressOf(first)).toMatchObject({ verified: true, displaced: false });
  expect(await guildOf(email, mine)).toBe(first.guildId);
});

test('a token with the right password verifies an address too, an old one does not, and an operator can', async () => {
  const [email, lost] = [newAddress(), newAddress()];
  const [player, forgetful] = [await register(email, mine), await register(lost, mine)];
  const again = await register(email, mine, await mailedToken(email, 'verify'));
  expect([again.guildId, (await addressOf(player)).verified]).toEqual([player.guildId, true]);

  const stale = await mailedToken(lost, 'verify');
  await server.clock.jump(DAY);
  await expect(forgetful.call('account.verifyEmail', { emailToken: stale })).rejects.toThrow('has expired');
  const vouch = (address) =>
    server.operator(admin.verifyPlayerEmail, { guildId: forgetful.guildId, email: address, reason: 'A receipt' });
  expect([await codeOf(vouch(email)), (await vouch(lost)).verified]).toEqual(['not_found', true]);
  await stranger().call('auth.forgotPassword', { email: lost });
  await stranger().call('auth.resetPassword', { token: await mailedToken(lost, 'reset'), newPassword: theirs });
  expect(await guildOf(lost, theirs)).toBe(forgetful.guildId);
});

test('an international domain is one address in Unicode and in punycode, and gets its mail', async () => {
  const player = await register('Ivan@Пример.РФ', mine);
  const emailToken = await mailedToken('ivan@пример.рф', 'verify');
  expect(await player.call('account.verifyEmail', { emailToken })).toMatchObject({
    subject: 'ivan@xn--e1afmkfd.xn--p1ai',
    verified: true,
  });
  expect(await guildOf('ivan@XN--E1AFMKFD.xn--p1ai', mine)).toBe(player.guildId);
  const { guildId } = await register('jo@xn--bcher-kva.example', mine);
  expect(await guildOf('jo@bücher.example'.normalize('NFD'), mine)).toBe(guildId);
  const bad = [
    'a@bücher',
    'a@bü cher.de',
    'a@bücher.de/x',
    'a@bücher.de:25',
    'a@bücher.de／x',
    'a@b@ü.de',
    'a@１２７.０.０.１',
    'ü@example.com',
    `a@${'ü.'.repeat(100)}de`,
  ];
  for (const email of bad) expect(await guildOf(email, mine), email).toBe('invalid_input');
});
