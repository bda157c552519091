// A player's ways of signing in and of paying, up to the deletion of the guild.
import { randomBytes, randomUUID } from 'node:crypto';
import { PASSWORD, type Tour } from './step.js';
import { reason } from './support.js';

/** These players confirm their address by mail, and then reset their password. */
const BY_MAIL = { by: (n: number) => n % 32 === 1 };

const steamTicket = () => ({ ticket: randomBytes(240).toString('hex') });

async function idTokens({ guildIds, services }: Tour) {
  const tokens = await Promise.all(guildIds.map(() => services.outside.issuer.token()));
  return (n: number) => ({ idToken: tokens[n]! });
}

export async function purchases({ guildIds, services: { apple, google }, step }: Tour): Promise<void> {
  const sign = () => apple.sign(apple.transaction({ productId: 'com.example.guild.gem_purse' }));
  const signed = await Promise.all(guildIds.map(sign));
  await step('purchases.apple', (n) => ({ signedTransaction: signed[n]! }));
  await step('purchases.google', () => google.buy('gem_purse'));
}

export async function account(tour: Tour): Promise<void> {
  const { guildIds, services, step, operate } = tour;
  const email = (n: number) => ({ email: `${guildIds[n]}@example.com` });
  const login = (n: number) => ({ ...email(n), password: 'a password' });
  const mailed = (page: 'verify' | 'reset') =>
    Promise.all(
      guildIds.map(async (_, n) => (BY_MAIL.by(n) ? services.outside.mailedToken(email(n).email, page) : '')),
    );

  await step('account.export', {}, { heavy: 'a page of up to 2 MiB', by: (n) => n % 8 === 0 });
  await step('account.linkDevice', () => ({ deviceId: randomUUID() }));
  await step('account.linkIdToken', await idTokens(tour));
  await step('steam.link', steamTicket);
  await step('account.linkEmail', login, { ...PASSWORD, by: (n) => PASSWORD.by(n) || BY_MAIL.by(n) });
  const address = (n: number) => ({ guildId: guildIds[n], ...email(n), reason });
  await operate('admin.players.verifyEmail', address, { by: PASSWORD.by, heavy: 'a single call' });
  const emailTokens = await mailed('verify');
  await step('auth.sendVerification', email, { ...BY_MAIL, heavy: 'it sends a mail' });
  await step('account.verifyEmail', (n) => ({ emailToken: emailTokens[n]! }), BY_MAIL);
  await step('account.changePassword', { password: 'a password', newPassword: 'another password' }, PASSWORD);
  await step('auth.email', (n) => ({ ...login(n), password: 'another password' }), PASSWORD);
  const linked = await step('account.identities');
  await step('account.unlink', (n) => ({ id: linked[n]!.identities[0]!.id }));
  await step('account.signOutEverywhere', { keepThisSession: true });
  await step('auth.forgotPassword', email, { ...BY_MAIL, heavy: 'it sends a mail' });
  const resetTokens = await mailed('reset');
  const reset = (n: number) => ({ token: resetTokens[n]!, newPassword: 'a new password' });
  await step('auth.resetPassword', reset, { ...PASSWORD, ...BY_MAIL });
  const deleting = { heavy: 'it clears every table', by: (n: number) => !BY_MAIL.by(n) };
  await step('account.delete', (n) => ({ confirm: guildIds[n]! }), deleting);

  await step('auth.register', login, PASSWORD);
  await step('auth.idToken', await idTokens(tour));
  await step('steam.signIn', steamTicket);
  const sessions = await step('auth.device', () => ({ deviceId: randomUUID() }), { note: 'a new guild' });
  const renewed = await step('auth.refresh', (n) => ({ refreshToken: sessions[n]!.refreshToken }));
  await step('auth.signOut', (n) => ({ refreshToken: renewed[n]!.refreshToken }));
}
