import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { codeOf } from './errors.js';

const Secrets = z.object({ secret: z.string().min(32), adminPassword: z.string().min(1) });
export type Secrets = z.infer<typeof Secrets>;

export const randomSecret = (bytes: number) => randomBytes(bytes).toString('base64url');

/** The file appears whole or not at all, and of two first starts only one makes it. */
function create(file: string): boolean {
  const draft = `${file}.${randomUUID()}`;
  const secrets: Secrets = { secret: randomSecret(32), adminPassword: randomSecret(15) };
  writeFileSync(draft, `${JSON.stringify(secrets, null, 2)}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  } finally {
    rmSync(draft);
  }
}

/** The data folder's secrets. `created` says that this call made them, so the password is yet to be shown. */
export function readSecrets(dir: string): Secrets & { created: boolean } {
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  const file = join(dir, 'secrets.json');
  const created = !existsSync(file) && create(file);
  // Decoding drops the byte order mark that some editors add.
  const text = new TextDecoder().decode(readFileSync(file));
  try {
    return { ...Secrets.parse(JSON.parse(text)), created };
  } catch {
    // The parser's own message would quote the secrets.
    throw new Error(
      `${file} must be JSON with a "secret" of 32 characters or more and an "adminPassword". ` +
        'Mend it, or delete it to get new ones, which signs every player out.',
    );
  }
}
