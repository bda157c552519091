import pLimit from 'p-limit';
import { LIMITS, Problem } from '#protocol';

/** Half of Node's worker threads, so that name lookups and compression still get theirs. */
const threads = pLimit(2);

async function withArgon<Result>(work: (argon: typeof import('@node-rs/argon2')) => Promise<Result>): Promise<Result> {
  if (threads.pendingCount >= LIMITS.waitingPasswords) {
    throw new Problem('unavailable', 'Too many passwords are waiting to be checked.');
  }
  return threads(async () => work(await import('@node-rs/argon2')));
}

/** Normalised, since keyboards encode the same accented letter in different ways. */
const normal = (password: string) => password.normalize('NFKC');

/** Argon2id with 19 MiB and two passes, which are the library's defaults. */
export const hashPassword = (password: string): Promise<string> => withArgon(({ hash }) => hash(normal(password)));

/** Takes as long when there is no stored hash, so that timing does not reveal which accounts exist. */
export const passwordMatches = (passwordHash: string | null | undefined, password: string): Promise<boolean> =>
  passwordHash
    ? withArgon(({ verify }) => verify(passwordHash, normal(password)))
    : hashPassword(password).then(() => false);
