import { z } from 'zod';
import { operation } from '../operation.js';
import { text } from '../values.js';

const tokens = z
  .object({
    accessToken: z.string().describe('Send as `Authorization: Bearer …`.'),
    expiresInSeconds: z.int().describe('How long the access token lasts.'),
    refreshToken: z.string().describe('Good for one refresh.'),
    guildId: z.uuid(),
  })
  .meta({ id: 'Tokens' });

const withRefreshToken = z.strictObject({ refreshToken: text(1, 512) });

export const signInDevice = operation({
  name: 'auth.device',
  summary: 'Sign in with a device id',
  description: 'The first call makes the guild. The device id is a password: make it random, and keep it secret.',
  method: 'POST',
  path: '/v1/auth/device',
  public: true,
  input: z.strictObject({ deviceId: text(16, 128) }),
  output: tokens,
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
  problems: ['unauthenticated', 'session_ended'],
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
