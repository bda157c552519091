import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDataFolder } from '../data-folder.js';
import { migrate } from '../migrate.js';
import { afterDeath } from './after-death.js';
import type { Scratch } from './ports.js';

/** An empty PostgreSQL in a temporary data folder, which `close` deletes. */
export async function startPostgres(): Promise<Scratch & { dir: string }> {
  const dir = mkdtempSync(join(tmpdir(), 'guildhall-scratch-'));
  const folder = await openDataFolder(dir);
  const cancel = afterDeath('kill -INT "$(head -n 1 "$1/postgres/postmaster.pid")"; sleep 1; rm -rf "$1"', dir);
  async function close() {
    await folder.close();
    rmSync(dir, { recursive: true, force: true });
    cancel();
  }
  return { url: folder.databaseUrl, dir, close };
}

/** The same, with Guildhall's tables. */
export async function createDatabase(): Promise<Scratch & { dir: string }> {
  const postgres = await startPostgres();
  await migrate(postgres.url).catch(async (error: unknown) => {
    await postgres.close();
    throw error;
  });
  return postgres;
}
