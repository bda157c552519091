import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { requirePostgres } from '../programs.js';
import { randomSecret } from '../secrets.js';
import { handOver, spawnIn } from './account.js';

export const USER = 'guildhall';
export const PASSWORD_FILE = 'guildhall.password';

export const isInitialized = (folder: string) => existsSync(join(folder, 'PG_VERSION'));

/** Creates a database folder under a temporary name first, so that an interrupted start leaves no partial one. */
export async function initialize(folder: string): Promise<void> {
  const initdb = join(requirePostgres().folder, 'initdb');
  mkdirSync(dirname(folder), { recursive: true, mode: 0o700 });
  const draft = mkdtempSync(`${folder}.new-`);
  const scratch = mkdtempSync('/tmp/guildhall-initdb-');
  try {
    const [password, passwordFile, log] = [randomSecret(24), join(scratch, 'password'), join(scratch, 'log')];
    writeFileSync(passwordFile, password);
    handOver(scratch);
    handOver(draft);
    const args = ['-U', USER, '--pwfile', passwordFile, '--auth=scram-sha-256', '--encoding=UTF8', '--locale=C'];
    const [status] = await once(spawnIn(draft, initdb, args, log), 'exit');
    if (status !== 0) throw new Error(`PostgreSQL could not make ${folder}:\n${readFileSync(log, 'utf8').trim()}`);
    writeFileSync(join(draft, PASSWORD_FILE), password, { mode: 0o600, flush: true });
    renameSync(draft, folder);
  } catch (error) {
    // Another process may have created the folder first.
    if (!isInitialized(folder)) throw error;
  } finally {
    for (const leftover of [draft, scratch]) rmSync(leftover, { recursive: true, force: true });
  }
}
