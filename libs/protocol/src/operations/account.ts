import { z } from 'zod';
import { exportPage, identityView } from '../account-views.js';
import { deviceId, emailToken, givenPassword, idTokenFields, newAddressFields, newPassword } from '../credentials.js';
import { operation } from '../operation.js';
import { done, nothing, text, uuid } from '../values.js';

const LINKING = ['identity_taken', 'already_there', 'no_room'] as const;

export const listIdentities = operation({
  name: 'account.identities',
  summary: 'List the ways of signing in to the guild',
  method: 'GET',
  path: '/v1/guild/account/identities',
  input: nothing,
  output: z.object({ identities: z.array(identityView) }),
});

export const linkDevice = operation({
  name: 'account.linkDevice',
  summary: 'Let a device id sign in to the guild',
  method: 'POST',
  path: '/v1/guild/account/identities/device',
  input: z.strictObject({ deviceId }),
  output: identityView,
  problems: LINKING,
});

export const linkEmail = operation({
  name: 'account.linkEmail',
  summary: 'Let an email address and a password sign in to the guild',
  description: 'A guild has one address at most.',
  method: 'POST',
  path: '/v1/guild/account/identities/email',
  input: z.strictObject(newAddressFields),
  output: identityView,
  problems: [...LINKING, 'invalid_credentials'],
});

export const verifyEmail = operation({
  name: 'account.verifyEmail',
  summary: "Verify the guild's email address",
  method: 'POST',
  path: '/v1/guild/account/identities/email/verify',
  input: z.strictObject({ emailToken }),
  output: identityView,
  problems: ['not_found', 'invalid_credentials', 'identity_taken'],
});

export const linkIdToken = operation({
  name: 'account.linkIdToken',
  summary: "Let an ID token's subject sign in to the guild",
  method: 'POST',
  path: '/v1/guild/account/identities/id-token',
  input: z.strictObject(idTokenFields),
  output: identityView,
  problems: [...LINKING, 'invalid_credentials', 'not_configured'],
});

export const unlinkIdentity = operation({
  name: 'account.unlink',
  summary: 'Remove a way of signing in',
  description: 'Sessions that it opened go on.',
  method: 'DELETE',
  path: '/v1/guild/account/identities/:id',
  input: z.strictObject({ id: text(1, 64) }),
  output: done,
  problems: ['not_found', 'last_identity'],
});

export const changePassword = operation({
  name: 'account.changePassword',
  summary: 'Change the password',
  description: 'Every other session ends.',
  method: 'PUT',
  path: '/v1/guild/account/password',
  input: z.strictObject({ password: givenPassword, newPassword }),
  output: done,
  problems: ['not_found', 'forbidden'],
});

export const signOutEverywhere = operation({
  name: 'account.signOutEverywhere',
  summary: 'End every session of the guild',
  method: 'POST',
  path: '/v1/guild/account/sign-out',
  input: z.strictObject({ keepThisSession: z.boolean().default(false) }),
  output: done,
});

export const exportAccount = operation({
  name: 'account.export',
  summary: 'Read everything that is stored about the player',
  method: 'GET',
  path: '/v1/guild/account/export',
  cost: 16,
  input: z.strictObject({ after: text(1, 2048).optional().describe('The `next` of the previous page.') }),
  output: exportPage,
});

export const deleteAccount = operation({
  name: 'account.delete',
  summary: "Delete the guild and the player's data",
  description: 'This cannot be undone.',
  method: 'DELETE',
  path: '/v1/guild/account',
  cost: 20,
  input: z.strictObject({ confirm: uuid.describe("The guild's id.") }),
  output: done,
});
