// A password goes no further than this process: the guild's actor gets its hash, or a stamp that proves it.
import {
  CHANGE_PASSWORD,
  EMAIL,
  type NewPassword,
  OPEN_BY_PASSWORD,
  stampOf,
  hashPassword,
  passwordMatches,
} from '#platform';
import { api, type InputOf, Problem } from '#protocol';
import { handle } from './handler.js';
import type { Known } from './identities.js';
import type { Auth } from './services.js';

type Credentials = InputOf<typeof api.signInEmail>;

export function passwords(auth: Auth) {
  const { identities, limits } = auth;

  /** Only wrong guesses count, and a new password starts the count afresh in every gateway. */
  async function guess(known: Known | null, { email, password }: Credentials): Promise<boolean> {
    const key = `${email} ${stampOf(known?.passwordHash ?? '')}`;
    await limits.guesses.take(key);
    let isWrong = false;
    try {
      isWrong = !(await passwordMatches(known?.passwordHash, password));
      return !isWrong;
    } finally {
      if (!isWrong) await limits.guesses.giveBack(key);
    }
  }

  const open = ({ guildId, passwordHash }: Known, { email, password }: Credentials, idempotencyKey?: string) =>
    auth.open(guildId, {
      op: OPEN_BY_PASSWORD,
      input: { stamp: stampOf(passwordHash ?? '') },
      idempotencyKey,
      fingerprint: auth.fingerprint(email, password),
    });

  return [
    handle(api.register, async (input, key) => {
      let known = await identities.email({ subject: input.email });
      if (!known) {
        const passwordHash = await hashPassword(input.password);
        known = await identities.claim({ provider: EMAIL, subject: input.email, passwordHash });
        if (known.passwordHash === passwordHash) return open(known, input, key);
      }
      if (await guess(known, input)) return open(known, input, key);
      throw new Problem('identity_taken', 'This address has a guild. Sign in, or reset the password.');
    }),

    handle(api.signInEmail, async (input, key) => {
      const known = await identities.email({ subject: input.email });
      if ((await guess(known, input)) && known) return open(known, input, key);
      throw new Problem('invalid_credentials', 'The address or the password is wrong.');
    }),

    // A wrong password goes to the actor too: this may be the repeat of a change that was made.
    handle(api.changePassword, async ({ password, newPassword }, idempotencyKey, { guildId, sessionId }) => {
      await limits.newPasswords.take(guildId);
      const stored = (await identities.email({ guildId }))?.passwordHash;
      const input: NewPassword =
        stored && (await passwordMatches(stored, password))
          ? { stamp: stampOf(stored), passwordHash: await hashPassword(newPassword) }
          : { stamp: null, passwordHash: '' };
      const fingerprint = auth.fingerprint(password, newPassword);
      return auth.call(guildId, { op: CHANGE_PASSWORD, input, sessionId, idempotencyKey, fingerprint });
    }),
  ];
}
