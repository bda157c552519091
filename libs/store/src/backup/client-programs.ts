// Runs PostgreSQL's own programs: pg_dump, pg_restore and psql.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { rootCertificates } from 'node:tls';
import pg from 'pg';
import { parseDatabaseUrl } from '../database-url.js';
import { findPostgres, findProgram } from '../programs.js';

/** `ended` rejects with what the program said, unless it succeeds. */
export function startClientProgram(name: string, args: string[], env = process.env) {
  // A machine that only reaches a remote database may have the client programs alone.
  const program =
    findPostgres()
      .map(({ folder }) => join(folder, name))
      .find(existsSync) ?? findProgram(name);
  if (!program)
    throw new Error(
      `${name} is not installed. Run "sudo apt-get install postgresql-client" or "brew install postgresql".`,
    );
  const child = spawn(program, args, { env });
  const ended = Promise.all([text(child.stderr), once(child, 'close')]).then(([said, [code]]) => {
    if (code !== 0) throw new Error(said.trim() || `${name} failed.`);
  });
  return { child, ended };
}

/** libpq knows no public authorities of its own, so it is given those that the server process trusts. */
async function writeAuthorities(file: string): Promise<string> {
  const { NODE_EXTRA_CA_CERTS: extra } = process.env;
  await writeFile(file, [...rootCertificates, extra ? await readFile(extra, 'utf8') : ''].join('\n'));
  return file;
}

/**
 * Gives `work` the environment that leads libpq where the URL leads the server. The URL itself will not do: libpq
 * refuses parameters that it does not know, and other users can read a command line.
 */
export async function withLibpqEnvironment<Result>(url: string, work: (env: NodeJS.ProcessEnv) => Promise<Result>) {
  const { connectionString, tls, options } = parseDatabaseUrl(url);
  const { host, port, user, password, database } = new pg.Client({ connectionString });
  const folder = await mkdtemp(join(tmpdir(), 'guildhall-libpq-'));
  try {
    const needsAuthorities = tls.sslmode === 'verify-full' && !tls.sslrootcert;
    const sslrootcert = needsAuthorities ? await writeAuthorities(join(folder, 'root.crt')) : tls.sslrootcert;
    const settings = Object.entries({ host, port, user, password, database, options, ...tls, sslrootcert });
    const variables = settings.flatMap(([name, value]) => (value ? [[`PG${name.toUpperCase()}`, `${value}`]] : []));
    return await work({ ...process.env, ...(Object.fromEntries(variables) as NodeJS.ProcessEnv) });
  } finally {
    await rm(folder, { recursive: true });
  }
}
