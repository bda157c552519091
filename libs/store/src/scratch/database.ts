import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDataFolder, type OpenFolder } from '../data-folder.js';
import { migrate } from '../migrate.js';
import { initialize } from '../private/initialize.js';
import { Postgres } from '../private/postgres.js';
import { afterDeath } from './after-death.js';
import type { Scratch } from './ports.js';

/** It waits for the shutdown, which writes to the folder and ends by removing the pid file. */
const STOP_AND_DELETE = `file="$1/postgres/postmaster.pid"
  kill -INT "$(head -n 1 "$file")" && for _ in $(seq 200); do [ -e "$file" ] || break; sleep 0.1; done
  rm -rf "$1"`;

async function inTemporaryFolder<Opened extends OpenFolder>(open: (dir: string) => Promise<Opened>) {
  const dir = mkdtempSync(join(tmpdir(), 'guildhall-scratch-'));
  const folder = await open(dir);
  const cancel = afterDeath(STOP_AND_DELETE, dir);
  async function close() {
    await folder.close();
    rmSync(dir, { recursive: true, force: true });
    cancel();
  }
  return { ...folder, url: folder.databaseUrl, dir, close };
}

export interface Stoppable extends Scratch {
  /** Shuts it down cleanly. */
  stop(): Promise<void>;
  /** Resolves when it takes connections again, at the same URL. */
  start(): Promise<unknown>;
  dir: string;
}

/** An empty PostgreSQL that, unlike a data folder's, stays down until it is started again. */
export const startStoppablePostgres = (): Promise<Stoppable> =>
  inTemporaryFolder(async (dir) => {
    await initialize(join(dir, 'postgres'));
    const postgres = new Postgres(join(dir, 'postgres'));
    const [start, stop] = [() => postgres.ensure(), () => postgres.stop()];
    return { databaseUrl: await start(), start, stop, close: stop };
  });

/** An empty PostgreSQL in a temporary data folder, which `close` deletes. */
export const startPostgres = (): Promise<Scratch & { dir: string }> => inTemporaryFolder(openDataFolder);

/** Creates a temporary PostgreSQL that has Guildhall's tables. */
export async function createDatabase(): Promise<Scratch & { dir: string }> {
  const postgres = await startPostgres();
  await migrate(postgres.url).catch(async (error: unknown) => {
    await postgres.close();
    throw error;
  });
  return postgres;
}
