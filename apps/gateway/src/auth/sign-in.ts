import {
  END_SESSION,
  type LinkProof,
  type NewIdentity,
  OPEN_SESSION,
  REFRESH_SESSION,
  type SessionGrant,
} from '#platform';
import { api } from '#protocol';
import { handle } from './handler.js';
import { deviceIdentity } from './identities.js';
import type { Auth } from './services.js';

export async function signInAs(
  auth: Auth,
  identity: NewIdentity,
  idempotencyKey: string | undefined,
  credential: string,
) {
  const { guildId, createdAt } = await auth.identities.claim(identity);
  const input: LinkProof = { linkedAt: +createdAt };
  const fingerprint = idempotencyKey && auth.fingerprint(credential);
  return auth.open(guildId, { op: OPEN_SESSION, input, idempotencyKey, fingerprint });
}

/** The sign-in handlers. Each finds the credential's guild, and then calls that guild's actor. */
export const signIn = (auth: Auth) => [
  handle(api.signInDevice, ({ deviceId }, key) => signInAs(auth, deviceIdentity(deviceId), key, deviceId)),

  handle(api.signInIdToken, async (input, key) =>
    signInAs(auth, await auth.idTokens.identity(input), key, input.idToken),
  ),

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
