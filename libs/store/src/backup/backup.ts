// A backup is one line of JSON, followed by an archive in pg_dump's custom format.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { withConnection } from '../connect.js';
import { parseDatabaseUrl } from '../database-url.js';
import { refuseTablesLeftInPublic } from '../move-tables.js';
import { hasTable } from '../schemas.js';
import { Secrets } from '../secrets.js';
import { startClientProgram, withLibpqEnvironment } from './client-programs.js';
import { restoreArchive } from './restore.js';

const HEADER_BYTES = 4096;
const header = z.object({ guildhallBackup: z.literal(1), madeAt: z.iso.datetime(), secrets: Secrets.optional() });

/**
 * These rows belong to running processes. A restored copy gets its own, so it never shares Redis keys with the
 * original.
 */
const LEFT_OUT = ['leases', 'shards', 'deployment'].map((name) => `--exclude-table-data=${name}`);

/** Writes a backup from one snapshot, so servers may keep running. The file appears atomically. */
export async function backUp(databaseUrl: string, file: string, secrets: Secrets | undefined): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} exists. Name a new file.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  const { schema } = parseDatabaseUrl(databaseUrl);
  await withConnection(databaseUrl, async (client) => {
    await refuseTablesLeftInPublic(client, schema);
    if (!(await hasTable(client, schema, 'deployment')))
      throw new Error(`The schema ${schema} holds no game to back up.`);
  });
  const draft = `${file}.${randomUUID()}`;
  const output = createWriteStream(draft, { mode: 0o600, flush: true });
  try {
    await once(output, 'ready');
    output.write(`${JSON.stringify({ guildhallBackup: 1, madeAt: new Date().toISOString(), secrets })}\n`);
    await withLibpqEnvironment(databaseUrl, (env) => {
      const args = ['--no-password', '--format=custom', `--schema="${schema}"`, ...LEFT_OUT];
      const { child, ended } = startClientProgram('pg_dump', args, env);
      return Promise.all([pipeline(child.stdout, output), ended]);
    });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

export interface Backup extends z.infer<typeof header> {
  /** Restores the backup in one transaction. The schema must have no tables. */
  restoreInto(databaseUrl: string): Promise<void>;
}

export async function readBackup(file: string): Promise<Backup> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  const head = await buffer(createReadStream(file, { end: HEADER_BYTES }));
  const archiveStart = head.indexOf('\nPGDMP') + 1;
  const fields = await Promise.resolve()
    .then(() => header.parse(JSON.parse(head.toString('utf8', 0, archiveStart))))
    .catch(() => Promise.reject(new Error(`${file} is not a backup that this version of Guildhall can read.`)));
  const openArchive = () => createReadStream(file, { start: archiveStart });
  return { ...fields, restoreInto: (databaseUrl) => restoreArchive(openArchive, databaseUrl) };
}
