// A password never leaves the gateway. The guild's actor gets a new hash, or a stamp (a digest) of the hash that was
// checked.
import {
  addressTaken,
  CHANGE_PASSWORD,
  EMAIL,
  hashPassword,
  type NewPassword,
  OPEN_BY_PASSWORD,
  passwordMatches,
  stampOf,
} from '#platform';
import { api, type InputOf, Problem } from '#protocol';
import type { IdentityRow } from '#store';
import { handle } from './handler.js';
import type { Auth } from './services.js';

type Credentials = InputOf<typeof api.signInEmail>;

export function passwords(auth: Auth) {
  const { identities, limits } = auth;

  /**
   * Checks a password under a rate limit. Only wrong guesses count, and a new password resets the count in every
   * gateway.
   */
  async function checkPassword(known: IdentityRow | null, { email, password }: Credentials): Promise<boolean> {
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

  /**
   * Finds the identity with this password. An unknown address takes as long as a wrong password, so timing does not
   * reveal it.
   */
  async function findByPassword(users: readonly IdentityRow[], input: Credentials): Promise<IdentityRow | undefined> {
    if (users.length === 0) await checkPassword(null, input);
    for (const known of users) if (await checkPassword(known, input)) return known;
    return undefined;
  }

  const open = ({ guildId, passwordHash }: IdentityRow, { email, password }: Credentials, idempotencyKey?: string) =>
    auth.open(guildId, {
      op: OPEN_BY_PASSWORD,
      input: { stamp: stampOf(passwordHash ?? '') },
      idempotencyKey,
      fingerprint: auth.fingerprint(email, password),
    });

  return [
    handle(api.register, async (input, key) => {
      const { email, password, emailToken } = input;
      const isVerified = emailToken !== undefined;
      if (isVerified) {
        auth.verification.require(emailToken, email);
        await auth.verification.reclaim(email, password);
      }
      const users = await identities.usersOf(email);
      const mine = users.length > 0 && !isVerified ? await findByPassword(users, input) : undefined;
      if (mine) return open(mine, input, key);
      let holder = users.find(({ subject }) => subject === email);
      if (holder && !isVerified) throw addressTaken(holder);
      if (!holder) {
        const passwordHash = await hashPassword(password);
        holder = await identities.claim({ provider: EMAIL, subject: email, passwordHash, isVerified });
        if (holder.passwordHash === passwordHash) {
          if (!isVerified) auth.verification.welcome(holder.guildId, email, undefined);
          return open(holder, input, key);
        }
      }
      if (await checkPassword(holder, input)) return open(holder, input, key);
      throw addressTaken(holder);
    }),

    handle(api.signInEmail, async (input, key) => {
      const known = await findByPassword(await identities.usersOf(input.email), input);
      if (known) return open(known, input, key);
      throw new Problem('invalid_credentials', 'The address or the password is wrong.');
    }),

    // The actor is called even for a wrong password, since this may be a retry of a change that succeeded.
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
