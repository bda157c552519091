// A reset token is stored nowhere. It holds the stamp of the password that it may replace, so it works once.
import { hashPassword, type NewPassword, RESET_PASSWORD, stampOf, systemClock } from '#platform';
import { api, LIMITS, Problem } from '#protocol';
import { handle } from './handler.js';
import { type Letter, useToken } from './mailer.js';
import type { Auth } from './services.js';
import { Signer } from './signer.js';

export function resets(auth: Auth) {
  const signer = new Signer(auth.settings.secret, 'reset tokens');

  async function letterTo(address: string): Promise<Letter | undefined> {
    const known = await auth.identities.email({ subject: address });
    if (!known?.passwordHash) return undefined;
    const { guildId, passwordHash, verifiedAt } = known;
    // An unverified address may belong to someone else, so it gets a verification mail and no reset token.
    if (!verifiedAt) return auth.verification.letter(guildId, address);
    const token = signer.sign(guildId, stampOf(passwordHash), systemClock.read() + LIMITS.resetTokenMinutes * 60_000);
    const text = `To choose a new password, ${useToken(token, auth.settings.env.GUILDHALL_RESET_URL)}

It works once, within ${LIMITS.resetTokenMinutes} minutes. If you did not ask for this, ignore it: your password is unchanged.
`;
    return { guildId, subject: 'Reset your password', text };
  }

  return [
    handle(api.forgotPassword, async ({ email }, key) => {
      auth.mailer.requireConfigured();
      await auth.limits.resets.take(email);
      auth.mailer.send(email, key, () => letterTo(email));
      return {};
    }),

    handle(api.resetPassword, async ({ token, newPassword }, idempotencyKey) => {
      const [guildId, stamp = '', expiresAt] = signer.verify(token) ?? [];
      if (!guildId) throw new Problem('invalid_credentials', 'This is not a reset token of this server.');
      await auth.limits.newPasswords.take(token);
      // The actor is called even for an expired token, since this may be a retry of a reset that succeeded.
      const input: NewPassword = {
        stamp: systemClock.read() < Number(expiresAt) ? stamp : null,
        passwordHash: await hashPassword(newPassword),
      };
      const fingerprint = auth.fingerprint(token, newPassword);
      return auth.call(guildId, { op: RESET_PASSWORD, input, idempotencyKey, fingerprint });
    }),
  ];
}
