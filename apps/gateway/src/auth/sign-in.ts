import { END_SESSION, REFRESH_SESSION, type SessionGrant } from '#platform';
import { api } from '#protocol';
import { handle } from './handler.js';
import { deviceIdentity } from './identities.js';
import type { Auth } from './services.js';

/** Each first works out whose guild is meant. */
export const signIn = (auth: Auth) => [
  handle(api.signInDevice, async ({ deviceId }, idempotencyKey) => {
    const { guildId } = await auth.identities.claim(deviceIdentity(deviceId));
    return auth.open(guildId, { idempotencyKey });
  }),

  handle(api.signInIdToken, async (input, idempotencyKey) => {
    const { guildId } = await auth.identities.claim(await auth.idTokens.identity(input));
    return auth.open(guildId, { idempotencyKey, fingerprint: auth.fingerprint(input.idToken) });
  }),

  handle(api.refresh, async ({ refreshToken }, idempotencyKey) => {
    const { guildId, ...input } = auth.tokens.claim(refreshToken);
    return auth.tokens.issue(
      guildId,
      await auth.call<SessionGrant>(guildId, { op: REFRESH_SESSION, input, idempotencyKey }),
    );
  }),

  handle(api.signOut, ({ refreshToken }, idempotencyKey) => {
    const { guildId, ...input } = auth.tokens.claim(refreshToken);
    return auth.call(guildId, { op: END_SESSION, input, idempotencyKey }, true);
  }),
];
