import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { codeOf } from './errors.js';

export const Secrets = z.object({ secret: z.string().min(32), adminPassword: z.string().min(1) });
export type Secrets = z.infer<typeof Secrets>;

export const randomSecret = (bytes: number) => randomBytes(bytes).toString('base64url');

const fileIn = (dir: string) => join(dir, 'secrets.json');

export const hasSecrets = (dir: string): boolean => existsSync(fileIn(dir));

/** Writes to a temporary file in the same folder, so that the real one can appear atomically. */
function writeDraft(dir: string, secrets: Secrets): string {
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  const draft = `${fileIn(dir)}.${randomUUID()}`;
  writeFileSync(draft, `${JSON.stringify(secrets, null, 2)}\n`, { mode: 0o600, flush: true });
  return draft;
}

export const replaceSecrets = (dir: string, secrets: Secrets): void =>
  renameSync(writeDraft(dir, secrets), fileIn(dir));

/** If two processes start for the first time together, only one creates the file. */
function create(dir: string): boolean {
  const draft = writeDraft(dir, { secret: randomSecret(32), adminPassword: randomSecret(15) });
  try {
    linkSync(draft, fileIn(dir));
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
  const file = fileIn(dir);
  const created = !hasSecrets(dir) && create(dir);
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
