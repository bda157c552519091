// What the server benchmarks compare. Each has a PostgreSQL of its own, all with the same settings.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres, startRedis } from '#store/scratch';
import { quick } from '../quick.js';
import { type Server, startServer } from './process.js';

export const GUILDHALL = new URL('../../../apps/cli/bin/guildhall.js', import.meta.url);
const FLOOR = new URL('../../baselines/floor-server.mjs', import.meta.url);
const SETTINGS = { GUILDHALL_RATE_LIMIT_SCALE: '1000000', GUILDHALL_LOG_LEVEL: 'warn' };

export interface Deployment {
  name: string;
  origin: string;
  servers: Server[];
  /** Every process whose CPU time counts. */
  pids: Record<string, number>;
}

const cleanups: (() => unknown)[] = [];
/** Runs when the suite ends, the last first. */
export const atEnd = (cleanup: () => unknown) => void cleanups.push(cleanup);

export async function serverSuite(run: () => Promise<void>): Promise<void> {
  if (process.platform !== 'linux')
    return console.log('Skipped: the server benchmarks read /proc, so they need Linux.');
  try {
    await run();
  } finally {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  }
}

export const postgresPid = (dir: string) => parseInt(readFileSync(join(dir, 'postgres/postmaster.pid'), 'utf8'));

export async function serve(...args: Parameters<typeof startServer>): Promise<Server> {
  const server = await startServer(...args);
  atEnd(server.stop);
  return server;
}

export async function floor(): Promise<Deployment> {
  const postgres = await startPostgres();
  atEnd(postgres.close);
  const server = await serve(FLOOR, [], { DATABASE_URL: postgres.url });
  await server.ready();
  const pids = { server: server.pid, postgres: postgresPid(postgres.dir) };
  return { name: 'floor', origin: server.origin, servers: [server], pids };
}

export function temporaryFolder(): string {
  const dir = mkdtempSync(join(tmpdir(), 'guildhall-bench-'));
  atEnd(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export async function oneProcess(
  args: string[] = [],
  dir = temporaryFolder(),
  settings: NodeJS.ProcessEnv = {},
): Promise<Deployment & { dir: string }> {
  const server = await serve(GUILDHALL, ['start', '--data', dir, ...args], { ...SETTINGS, ...settings });
  await server.ready();
  const pids = { server: server.pid, postgres: postgresPid(dir) };
  return { name: 'one process', dir, origin: server.origin, servers: [server], pids };
}

export function clusterSettings(DATABASE_URL: string, REDIS_URL: string): NodeJS.ProcessEnv {
  return {
    ...SETTINGS,
    DATABASE_URL,
    REDIS_URL,
    GUILDHALL_SECRET: randomUUID(),
    GUILDHALL_ADMIN_PASSWORD: randomUUID(),
  };
}

export async function cluster(settings: NodeJS.ProcessEnv = {}, args: string[] = []) {
  const postgres = await startPostgres();
  atEnd(postgres.close);
  const redis = await startRedis();
  atEnd(redis.close);
  const env = { ...clusterSettings(postgres.url, redis.url), ...settings };
  const role = (name: string) => serve(GUILDHALL, ['start', '--role', name, ...args], env);
  const [meta, worker, gateway] = [await role('meta'), await role('battle-worker'), await role('gateway')];
  const world = await role('world');
  const servers = [gateway, meta, worker, world];
  for (const server of servers) await server.ready();
  const stores = { postgres: postgresPid(postgres.dir), redis: redis.pid };
  const pids = { gateway: gateway.pid, meta: meta.pid, worker: worker.pid, world: world.pid, ...stores };
  return { name: 'cluster', origin: gateway.origin, servers, pids, databaseUrl: postgres.url, startRole: role };
}

/** Starting a cluster would be most of a quick run's time. */
export const bothForms = async () => [await oneProcess(), ...(quick ? [] : [await cluster()])];
