// Every operation of a player, in an order in which each succeeds.
import { randomUUID } from 'node:crypto';
import type { OperationName } from '#client';
import { battles, economy, liveGame, roster, saves } from './own-guild.js';
import type { Step } from './step.js';
import { alliances, friends, world } from './together.js';

/** These need an issuer, a store or a mail server, or a camp that has been captured, as in the `siege` benchmark. */
export const UNTIMED: readonly OperationName[] = [
  'auth.idToken',
  'account.linkIdToken',
  'auth.forgotPassword',
  'auth.resetPassword',
  'auth.sendVerification',
  'account.verifyEmail',
  'purchases.apple',
  'purchases.google',
  'steam.signIn',
  'steam.link',
  'wars.buildCamp',
  'wars.declare',
  // These need a boss that has fallen, and a tile that is known to be free.
  'raids.claim',
  'worlds.moveHome',
];

/** Hashing a password is slow by design. */
const FEW = { by: (n: number) => n % 20 === 0 };

async function account(step: Step, guildIds: string[]): Promise<void> {
  const login = (n: number) => ({ email: `${guildIds[n]}@example.com`, password: 'a password' });
  await step('account.export');
  await step('account.linkDevice', () => ({ deviceId: randomUUID() }));
  await step('account.linkEmail', login, FEW);
  await step('account.changePassword', { password: 'a password', newPassword: 'another password' }, FEW);
  await step('auth.email', (n) => ({ ...login(n), password: 'another password' }), FEW);
  const linked = await step('account.identities');
  await step('account.unlink', (n) => ({ id: linked[n]!.identities[0]!.id }));
  await step('account.signOutEverywhere', { keepThisSession: true });
  await step('account.delete', (n) => ({ confirm: guildIds[n]! }));
  await step('auth.register', login, FEW);
  const sessions = await step('auth.device', () => ({ deviceId: randomUUID() }), { note: 'a new guild' });
  const renewed = await step('auth.refresh', (n) => ({ refreshToken: sessions[n]!.refreshToken }));
  await step('auth.signOut', (n) => ({ refreshToken: renewed[n]!.refreshToken }));
}

export async function tour(step: Step, guildIds: string[]): Promise<void> {
  for (const part of [economy, saves, roster, battles, liveGame, friends]) await part(step, guildIds);
  await world(step, await alliances(step, guildIds));
  await account(step, guildIds);
}
