// Every operation of players and operators, in an order in which each succeeds.
import { randomUUID } from 'node:crypto';
import { releases, reports, staff } from './live-ops.js';
import { battles, economy, liveGame, roster, saves } from './own-guild.js';
import { PASSWORD, type Tour } from './step.js';
import { changePlayers, lookUpPlayers, reason, removePlayers } from './support.js';
import { alliancesAndWorld, friends } from './together.js';

/** The operations that the tour leaves out, by the reason. */
export const LEFT_OUT: Record<string, string[]> = {
  'They need an issuer, a store or a mail server.': [
    'auth.idToken',
    'account.linkIdToken',
    'auth.forgotPassword',
    'auth.resetPassword',
    'auth.sendVerification',
    'account.verifyEmail',
    'purchases.apple',
    'purchases.google',
    'admin.purchases.deliver',
    'steam.signIn',
    'steam.link',
  ],
  'They need a captured camp, as in the `siege` benchmark.': ['wars.buildCamp', 'wars.declare'],
  'It needs a boss that has fallen.': ['raids.claim'],
  'It needs a tile that is known to be free.': ['worlds.moveHome'],
  'It needs a day without a login.': ['admin.logins.restoreStreak'],
  'They need a plugin that throws.': ['admin.messages.retry', 'admin.messages.retryAll'],
  'It reads every guild, and the `analytics` benchmark times it.': ['admin.players.mailSegment'],
};

async function account({ guildIds, step, operate }: Tour): Promise<void> {
  const login = (n: number) => ({ email: `${guildIds[n]}@example.com`, password: 'a password' });
  await step('account.export', {}, { heavy: 'a page of up to 2 MiB', by: (n) => n % 8 === 0 });
  await step('account.linkDevice', () => ({ deviceId: randomUUID() }));
  await step('account.linkEmail', login, PASSWORD);
  const address = (n: number) => ({ guildId: guildIds[n], email: login(n).email, reason });
  await operate('admin.players.verifyEmail', address, { by: PASSWORD.by, heavy: 'a single call' });
  await step('account.changePassword', { password: 'a password', newPassword: 'another password' }, PASSWORD);
  await step('auth.email', (n) => ({ ...login(n), password: 'another password' }), PASSWORD);
  const linked = await step('account.identities');
  await step('account.unlink', (n) => ({ id: linked[n]!.identities[0]!.id }));
  await step('account.signOutEverywhere', { keepThisSession: true });
  await step('account.delete', (n) => ({ confirm: guildIds[n]! }), { heavy: 'it clears every table' });
  await step('auth.register', login, PASSWORD);
  const sessions = await step('auth.device', () => ({ deviceId: randomUUID() }), { note: 'a new guild' });
  const renewed = await step('auth.refresh', (n) => ({ refreshToken: sessions[n]!.refreshToken }));
  await step('auth.signOut', (n) => ({ refreshToken: renewed[n]!.refreshToken }));
}

export const PARTS = [
  economy,
  saves,
  roster,
  battles,
  liveGame,
  friends,
  alliancesAndWorld,
  lookUpPlayers,
  reports,
  changePlayers,
  staff,
  account,
  removePlayers,
  releases,
];
