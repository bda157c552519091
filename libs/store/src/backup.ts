// A backup is one line of JSON, followed by an archive in pg_dump's custom format.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { connect } from './connect.js';
import { findPostgres, findProgram } from './programs.js';
import { Secrets } from './secrets.js';

const HEADER_BYTES = 4096;
const header = z.object({ guildhallBackup: z.literal(1), madeAt: z.iso.datetime(), secrets: Secrets.optional() });

/** What belongs to running processes. A restored copy gets its own, and so never hears the original through Redis. */
const LEFT_OUT = [
  '--exclude-schema=bullmq',
  ...['leases', 'shards', 'deployment'].map((name) => `--exclude-table-data=${name}`),
];

function start(name: string, databaseUrl: string, args: string[]) {
  // A machine that only reaches a remote database may have the client programs alone.
  const program =
    findPostgres()
      .map(({ folder }) => join(folder, name))
      .find(existsSync) ?? findProgram(name);
  if (!program)
    throw new Error(
      `${name} is not installed. Run "sudo apt-get install postgresql-client" or "brew install postgresql".`,
    );
  // Other users can read a command line, but not an environment.
  const url = new URL(databaseUrl);
  const env = { ...process.env, ...(url.password && { PGPASSWORD: decodeURIComponent(url.password) }) };
  url.password = '';
  const child = spawn(program, ['--no-password', `--dbname=${url.href}`, ...args], { env });
  const ended = Promise.all([text(child.stderr), once(child, 'close')]).then(([said, [code]]) => {
    if (code !== 0) throw new Error(said.trim() || `${name} failed.`);
  });
  return { child, ended };
}

/** One snapshot, so servers may keep running. The file appears whole or not at all. */
export async function backUp(databaseUrl: string, file: string, secrets: Secrets | undefined): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} exists. Name a new file.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  const draft = `${file}.${randomUUID()}`;
  const output = createWriteStream(draft, { mode: 0o600, flush: true });
  try {
    await once(output, 'ready');
    output.write(`${JSON.stringify({ guildhallBackup: 1, madeAt: new Date().toISOString(), secrets })}\n`);
    const { child, ended } = start('pg_dump', databaseUrl, ['--format=custom', ...LEFT_OUT]);
    await Promise.all([pipeline(child.stdout, output), ended]);
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

export interface Backup extends z.infer<typeof header> {
  /** All of it or none, and only into a database without tables. */
  restoreInto(databaseUrl: string): Promise<void>;
}

async function requireEmpty(databaseUrl: string): Promise<void> {
  const client = await connect(databaseUrl);
  const { rowCount } = await client
    .query(`SELECT FROM pg_tables WHERE schemaname = current_schema()`)
    .finally(() => client.end());
  if (rowCount) throw new Error('The database is not empty. Restore into a new data folder or a new database.');
}

export async function readBackup(file: string): Promise<Backup> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  const head = await buffer(createReadStream(file, { end: HEADER_BYTES }));
  const archiveStart = head.indexOf('\nPGDMP') + 1;
  const fields = await Promise.resolve()
    .then(() => header.parse(JSON.parse(head.toString('utf8', 0, archiveStart))))
    .catch(() => Promise.reject(new Error(`${file} is not a backup that this version of Guildhall can read.`)));
  return {
    ...fields,
    async restoreInto(databaseUrl) {
      await requireEmpty(databaseUrl);
      const { child, ended } = start('pg_restore', databaseUrl, [
        '--single-transaction',
        '--no-owner',
        '--no-privileges',
      ]);
      // If it stops reading, its own message says why.
      await Promise.all([
        pipeline(createReadStream(file, { start: archiveStart }), child.stdin).catch(() => {}),
        ended,
      ]);
    },
  };
}
