import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:tls';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BattleQueue, log, Readiness, RedisPushBus } from '#platform';
import { startRedis } from '#store/scratch';
import { startProxy } from '../../../bench/src/chaos/proxy.js';
import { privateCertificate } from '../../../test/support/certificate.js';
import { temporaryFolder } from '../../store/test/support.js';
import { checkRedisUrl } from '../src/redis.js';
import { requireStores } from '../src/store-readiness.js';

log.level = 'silent';

async function redisWith(...args: string[]) {
  const redis = await startRedis({ args });
  onTestFinished(redis.close);
  return redis;
}

async function tell(url: string, command: string, ...args: string[]) {
  const client = new Redis(url);
  await client.call(command, ...args).finally(() => client.disconnect());
}

async function openQueue(redisUrl: string) {
  const queue = await new BattleQueue({ redisUrl }, 'test').open();
  onTestFinished(() => queue.onApplicationShutdown());
  return queue;
}

/** What `/readyz` would say of the queue, in a process of each role. */
async function queueStates(redisUrl: string, roles: string[]) {
  const queue = await openQueue(redisUrl);
  const processes = roles.map((role) => {
    const readiness = new Readiness();
    requireStores(readiness, { redisUrl, roles: [role] }, undefined, queue);
    return readiness;
  });
  return () =>
    Promise.all(
      processes.map(async (readiness) => {
        const report = await readiness.report();
        return Object.keys(report).find((state) => report[state].includes('queue')) ?? 'ready';
      }),
    );
}

test('jobs and pushes follow a failover that leaves the old primary up as a replica', async () => {
  const [old, next] = [await redisWith(), await redisWith()];
  let primary = old;
  const url = `redis://${(await startProxy(() => [primary.url])).host}`;
  const [queue, bus] = [await openQueue(url), new RedisPushBus(url, 'test:')];
  const done = new Set<string>();
  const worker = queue.consume(1, async ({ ids }) => void done.add(ids[0]));
  onTestFinished(() => worker.stop().then(() => bus.onApplicationShutdown()));
  const works = (name: string) => () => queue.add({ ids: [name] }).then(() => done.has(name));
  await expect.poll(works('before')).toBe(true);
  await bus.subscribe('guild', { receive: () => {}, resume: () => {} });

  await tell(old.url, 'REPLICAOF', '127.0.0.1', `${next.port}`);
  primary = next;
  await expect.poll(works('after')).toBe(true);
  // A process that starts now knows the new primary alone.
  const newcomer = new RedisPushBus(next.url, 'test:');
  onTestFinished(() => newcomer.onApplicationShutdown());
  await newcomer.subscribe('other', { receive: () => done.add('push'), resume: () => {} });
  await expect.poll(() => (bus.publish('other', []), done.has('push'))).toBe(true);
  await expect.poll(() => newcomer.heard(['guild'])).toEqual(new Set(['guild']));
});

test('a TLS connection names its server', async () => {
  const { cert, key } = privateCertificate(temporaryFolder());
  const names: string[] = [];
  const server = createServer({
    cert: readFileSync(cert),
    key: readFileSync(key),
    SNICallback: (name, done) => (names.push(name), done(null)),
  });
  await once(server.listen(0, 'localhost'), 'listening');
  onTestFinished(() => void server.close());
  await openQueue(`rediss://localhost:${server.address().port}`);
  await expect.poll(() => names).toContain('localhost');
});

test('a start refuses a wrong password and a Redis Cluster, but not an outage', async () => {
  const guarded = await redisWith('--requirepass', 'sesame');
  for (const credentials of ['', ':wrong@']) {
    await expect(checkRedisUrl(guarded.url.replace('//', `//${credentials}`))).rejects.toThrow('user or password');
  }
  await checkRedisUrl(guarded.url.replace('//', '//:sesame@'));
  await guarded.close();
  await checkRedisUrl(guarded.url);

  const nodes = `${temporaryFolder()}/nodes.conf`;
  const cluster = await redisWith('--cluster-enabled', 'yes', '--cluster-config-file', nodes);
  await expect(checkRedisUrl(cluster.url)).rejects.toThrow('Redis Cluster');
});

test('an outage leaves a gateway in service, but a refused password does not', async () => {
  const redis = await redisWith();
  const states = await queueStates(redis.url, ['gateway', 'battle-worker']);
  await expect.poll(states).toEqual(['ready', 'ready']);
  await redis.close();
  await expect.poll(states).toEqual(['degraded', 'missing']);
  onTestFinished((await startRedis({ port: redis.port, args: ['--requirepass', 'changed'] })).close);
  await expect.poll(states).toEqual(['missing', 'missing']);
});

test('a process is not ready until its queue has worked, which a full Redis prevents', async () => {
  const redis = await redisWith('--maxmemory', '1');
  const states = await queueStates(redis.url, ['gateway']);
  const warn = vi.spyOn(log, 'warn');
  onTestFinished(() => warn.mockRestore());
  await expect.poll(() => states().then(() => JSON.stringify(warn.mock.calls))).toContain('OOM');
  expect(await states()).toEqual(['missing']);
  await tell(redis.url, 'CONFIG', 'SET', 'maxmemory', '0');
  await expect.poll(states).toEqual(['ready']);
});
