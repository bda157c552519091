// The built command, run as a user runs it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { Database, openExistingDataFolder } from '#store';
import { COMMAND } from './cli.js';
import { createDatabase } from './database.js';
import { startRedis } from './redis.js';

export const SECRET = 'a secret of thirty-two characters';
export const ADMIN_PASSWORD = 'the first password';
const METRICS_TOKEN = 'the-token-of-the-scraper';
export const UNLIMITED = {
  GUILDHALL_RATE_LIMIT_SCALE: '1000',
  GUILDHALL_ADMIN_PASSWORD: ADMIN_PASSWORD,
  GUILDHALL_METRICS_TOKEN: METRICS_TOKEN,
};

/** The metrics of a server that was started with `UNLIMITED`. */
export async function scrape({ url }) {
  const response = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
  expect(response.status).toBe(200);
  return response.text();
}

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'guildhall-test-'));

export async function startServer(args, env = {}) {
  const child = spawn(process.execPath, [...COMMAND, 'start', '--port', '0', ...args], {
    env: { PATH: process.env.PATH, ...env },
  });
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'exit').finally(() => process.off('exit', kill));
  const server = {
    pid: child.pid,
    url: '',
    stdout: '',
    stderr: '',
    /** Gives the exit code. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
  child.stderr.on('data', (chunk) => (server.stderr += chunk));
  server.url = await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      const url = /serving at (\S+)/.exec((server.stdout += chunk))?.[1];
      if (url) resolve(url);
    });
    child.on('close', (code) => reject(new Error(`exit ${code}: ${server.stderr}`)));
  });
  return server;
}

export const ready = ({ url }) => vi.waitUntil(async () => (await fetch(`${url}/readyz`)).ok, 30_000);

export async function startOneProcess(env = UNLIMITED, firstArgs = []) {
  const dir = temporaryFolder();
  const deployment = {
    dir,
    env: {},
    servers: [await startServer(['--data', dir, ...firstArgs], env)],
    gateways: () => deployment.servers,
    async restart(signal = 'SIGTERM', { args = [] } = {}) {
      const code = await deployment.servers[0].stop(signal);
      deployment.servers = [await startServer(['--data', dir, ...args], env)];
      return code;
    },
    async query(work) {
      const visit = await openExistingDataFolder(dir);
      const database = new Database(visit.databaseUrl);
      return work(database).finally(() => database.$disconnect().then(visit.close));
    },
    async close() {
      await deployment.servers[0].stop();
      rmSync(dir, { recursive: true, force: true });
    },
  };
  return deployment;
}

/** Two of each role, all started at once. */
const TWO_OF_EACH = ['gateway', 'meta', 'battle-worker', 'world'].flatMap((role) => [role, role]);

export async function startCluster(settings = UNLIMITED, args = [], roles = TWO_OF_EACH) {
  const [postgres, redis] = await Promise.all([createDatabase(), startRedis()]);
  const env = {
    DATABASE_URL: postgres.url,
    REDIS_URL: redis.url,
    GUILDHALL_SECRET: SECRET,
    ...settings,
  };
  const database = new Database(postgres.url);
  const start = async (role) => Object.assign(await startServer(['--role', role, ...args], env), { role });
  const deployment = {
    dir: postgres.dir,
    env,
    redis,
    servers: await Promise.all(roles.map(start)),
    gateways: () => deployment.servers.filter(({ role }) => role === 'gateway'),
    async replace(server, signal) {
      const code = await server.stop(signal);
      deployment.servers[deployment.servers.indexOf(server)] = await start(server.role);
      return code;
    },
    /** Every process of one role. */
    async restart(signal = 'SIGTERM', { role = 'meta' } = {}) {
      const servers = deployment.servers.filter((server) => server.role === role);
      return Math.max(...(await Promise.all(servers.map((server) => deployment.replace(server, signal)))));
    },
    query: (work) => work(database),
    async close() {
      await Promise.all([database.$disconnect(), ...deployment.servers.map((server) => server.stop())]);
      await Promise.all([postgres.close(), deployment.redis.close()]);
    },
  };
  await Promise.all(deployment.servers.map(ready));
  await vi.waitUntil(
    async () =>
      (await database.lease.count({ where: { shards: { some: {} } } })) === roles.length - deployment.gateways().length,
    30_000,
  );
  return deployment;
}
