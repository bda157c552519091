import { z } from 'zod';
import {
  deviceId,
  email,
  givenPassword,
  idTokenFields,
  mailedToken,
  newAddressFields,
  newPassword,
  tokens,
} from '../credentials.js';
import { operation } from '../operation.js';
import { done, text } from '../values.js';

const withRefreshToken = z.strictObject({ refreshToken: text(1, 512) });

export const signInDevice = operation({
  name: 'auth.device',
  summary: 'Sign in with a device id',
  description: 'The first call makes the guild. The device id is a password: make it random, and keep it secret.',
  method: 'POST',
  path: '/v1/auth/device',
  public: true,
  input: z.strictObject({ deviceId }),
  output: tokens,
  problems: ['banned', 'identity_suspended'],
});

export const refresh = operation({
  name: 'auth.refresh',
  summary: 'Trade a refresh token for new tokens',
  description: 'A spent refresh token ends its session. Send an idempotency key, so that a retry does not.',
  method: 'POST',
  path: '/v1/auth/refresh',
  public: true,
  input: withRefreshToken,
  output: tokens,
  problems: ['unauthenticated', 'session_ended', 'banned'],
});

export const signOut = operation({
  name: 'auth.signOut',
  summary: 'End a session',
  description: 'Its access and refresh tokens stop working at once, and its sockets close.',
  method: 'POST',
  path: '/v1/auth/sign-out',
  public: true,
  input: withRefreshToken,
  output: z.object({}),
  problems: ['unauthenticated'],
});

export const register = operation({
  name: 'auth.register',
  summary: 'Make a guild with an email address and a password',
  description: 'If the address is known and the password is its own, this signs in.',
  method: 'POST',
  path: '/v1/auth/register',
  public: true,
  input: z.strictObject(newAddressFields),
  output: tokens,
  problems: ['identity_taken', 'invalid_credentials', 'banned'],
});

export const signInEmail = operation({
  name: 'auth.email',
  summary: 'Sign in with an email address and a password',
  method: 'POST',
  path: '/v1/auth/email',
  public: true,
  input: z.strictObject({ email, password: givenPassword }),
  output: tokens,
  problems: ['invalid_credentials', 'banned'],
});

export const signInIdToken = operation({
  name: 'auth.idToken',
  summary: 'Sign in with an ID token of Google, Apple or another issuer',
  description: "The first call for a token's subject makes the guild.",
  method: 'POST',
  path: '/v1/auth/id-token',
  public: true,
  input: z.strictObject(idTokenFields),
  output: tokens,
  problems: ['invalid_credentials', 'not_configured', 'banned', 'identity_suspended'],
});

export const sendVerification = operation({
  name: 'auth.sendVerification',
  summary: 'Ask for a mail with an email token',
  description: 'It is sent if a guild holds the address unverified. The answer is the same for every address.',
  method: 'POST',
  path: '/v1/auth/send-verification',
  status: 202,
  public: true,
  input: z.strictObject({ email }),
  output: done,
  problems: ['not_configured'],
});

export const forgotPassword = operation({
  name: 'auth.forgotPassword',
  summary: 'Ask for a mail with a reset token',
  description: 'An address that is not verified gets an email token instead. The answer is the same for every address.',
  method: 'POST',
  path: '/v1/auth/forgot-password',
  status: 202,
  public: true,
  input: z.strictObject({ email }),
  output: done,
  problems: ['not_configured'],
});

export const resetPassword = operation({
  name: 'auth.resetPassword',
  summary: 'Set a new password with a reset token',
  description: 'The token works once. Every session ends, and the other ways of signing in are suspended.',
  method: 'POST',
  path: '/v1/auth/reset-password',
  public: true,
  input: z.strictObject({ token: mailedToken, newPassword }),
  output: done,
  problems: ['invalid_credentials'],
});
