import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '#protocol';
import { startRedis } from '#store/scratch';
import { BattleQueue } from '../src/queues/battle-queue.js';

test.each(['memory', 'Redis'])(
  "in %s, a guild's first battle and another guild's long line do not wait for each other",
  async (backend) => {
    const redis = backend === 'Redis' ? await startRedis() : undefined;
    const queue = new BattleQueue({ redisUrl: redis?.url }, 'test');
    onTestFinished(async () => {
      await queue.onApplicationShutdown();
      await redis?.close();
    });
    await queue.open();
    await vi.waitUntil(() => queue.reachable, 30_000);

    const line = Array.from({ length: 100 }, (_, n) => `greedy ${n}`);
    await Promise.all(line.map((id, n) => queue.enqueue(id, LIMITS.promptBattles + n)));
    // The sweep would otherwise take these for lost, and queue them again.
    await expect.poll(() => queue.lostAfterSeconds(0)).toBeGreaterThan(0);
    await queue.enqueue('bystander');
    expect(await queue.counts()).toEqual({ waiting: 3, active: 0 });

    const fought = [];
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const consumer = queue.consume(1, async ({ ids }) => {
      fought.push(...ids);
      await released;
    });
    onTestFinished(() => consumer.stop());
    await expect.poll(() => fought).toEqual(expect.arrayContaining(['bystander', line[0]]));
    release();
    await expect.poll(() => fought.filter((id) => id !== 'bystander')).toEqual(line);
  },
);

test('a queue in memory counts all that was queued before its start as lost, and goes on after a job fails', async () => {
  const startedAt = performance.now();
  const queue = await new BattleQueue({}, 'test').open();
  onTestFinished(() => queue.onApplicationShutdown());
  expect(await queue.lostAfterSeconds(3600)).toBeLessThanOrEqual((performance.now() - startedAt) / 1000);

  const fought = [];
  queue.consume(1, async ({ ids }) => {
    if (ids.includes('faulty')) throw new Error('The database is away.');
    fought.push(...ids);
  });
  await queue.enqueue('faulty');
  await queue.enqueue('sound');
  await expect.poll(() => fought).toEqual(['sound']);
});
