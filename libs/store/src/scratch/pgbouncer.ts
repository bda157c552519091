import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { handOver } from '../private/account.js';
import { findPgBouncer, isRoot } from '../programs.js';
import { freePort, type Scratch } from './ports.js';
import { supervise } from './program.js';

interface PgBouncerOptions {
  /** Pass the port of a closed server to bring it back at the same address. */
  port?: number;
  /** For `pgbouncer.ini`, beside its defaults, of which one is session mode. */
  settings?: Record<string, string | number>;
}

/** A PgBouncer on loopback, in front of a scratch PostgreSQL. */
export async function startPgBouncer(
  databaseUrl: string,
  options: PgBouncerOptions = {},
): Promise<Scratch & { port: number }> {
  const program = findPgBouncer();
  if (!program) throw new Error('PgBouncer is not installed. Run "node scripts/setup.js pgbouncer".');
  const port = options.port ?? (await freePort());
  const { username, password, pathname, searchParams } = new URL(databaseUrl);
  const dir = mkdtempSync(join(tmpdir(), 'guildhall-pgbouncer-'));
  const settings = {
    listen_addr: '127.0.0.1',
    listen_port: port,
    unix_socket_dir: '',
    auth_type: 'scram-sha-256',
    auth_file: join(dir, 'users'),
    ...options.settings,
  };
  const lines = Object.entries(settings).map(([name, value]) => `${name} = ${value}`);
  const file = join(dir, 'pgbouncer.ini');
  writeFileSync(file, ['[databases]', `* = host=${searchParams.get('host')}`, '[pgbouncer]', ...lines, ''].join('\n'));
  writeFileSync(settings.auth_file, `"${username}" "${password}"\n`);
  // Like PostgreSQL, it refuses to run as root.
  handOver(dir);
  const { uid, gid } = statSync(dir);
  const child = spawn(program, [file], { cwd: '/', ...(isRoot && { uid, gid }) });
  // PgBouncer has read its files by now, so they are no longer needed.
  const close = await supervise(child, 'process up').finally(() => rmSync(dir, { recursive: true }));
  return { url: `postgresql://${username}:${password}@127.0.0.1:${port}${pathname}`, port, close };
}
