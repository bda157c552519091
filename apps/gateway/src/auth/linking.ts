import { EMAIL, LINK_IDENTITY, type NewIdentity, hashPassword } from '#platform';
import { api, type IdentityView } from '#protocol';
import { handle } from './handler.js';
import { deviceIdentity } from './identities.js';
import type { Auth } from './services.js';
import type { Player } from './tokens.js';

export const link = (
  auth: Auth,
  input: NewIdentity,
  idempotencyKey: string | undefined,
  player: Player,
  password = '',
) =>
  auth.call<IdentityView>(player.guildId, {
    op: LINK_IDENTITY,
    input,
    sessionId: player.sessionId,
    idempotencyKey,
    fingerprint: auth.fingerprint(input.provider, input.subject, password),
  });

/** The link handlers. Each turns a credential into an identity, which the guild's actor accepts or refuses. */
export function linking(auth: Auth) {
  return [
    handle(api.linkDevice, ({ deviceId }, key, player) => link(auth, deviceIdentity(deviceId), key, player)),

    handle(api.linkIdToken, async (input, key, player) => link(auth, await auth.idTokens.identity(input), key, player)),

    handle(api.linkEmail, async ({ email, password, emailToken }, key, player) => {
      await auth.limits.newPasswords.take(player.guildId);
      const isVerified = emailToken !== undefined;
      if (isVerified) auth.verification.require(emailToken, email);
      const identity = { provider: EMAIL, subject: email, passwordHash: await hashPassword(password), isVerified };
      const present = await auth.identities.email({ guildId: player.guildId });
      // A guild that has an address will be refused, and a refused request must not cost another guild its address.
      if (isVerified && (!present || present.displacedFrom)) await auth.verification.reclaim(email, password);
      const linked = await link(auth, identity, key, player, password);
      if (!isVerified) auth.verification.welcome(player.guildId, email, key);
      return linked;
    }),
  ];
}
