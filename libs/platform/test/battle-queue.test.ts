import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '#protocol';
import { startPostgres, startRedis } from '#store/scratch';
import { BattleQueue } from '../src/battle-queue.js';

test.each([
  ['PostgreSQL', startPostgres, 'databaseUrl'],
  ['Redis', startRedis, 'redisUrl'],
])("on %s, a guild's first battle is fought before another guild's long line", async (_, startStore, setting) => {
  const store = await startStore();
  const queue = new BattleQueue({ [setting]: store.url }, 'test');
  onTestFinished(async () => {
    await queue.onApplicationShutdown();
    await store.close();
  });
  await queue.open();
  await vi.waitUntil(() => queue.reachable, 30_000);

  const line = Array.from({ length: 100 }, (_, n) => `greedy ${n}`);
  await Promise.all(line.map((id, n) => queue.enqueue(id, LIMITS.promptBattles + n)));
  // The sweep would otherwise take these for lost, and queue them again.
  await expect.poll(() => queue.waitMs()).toBeGreaterThan(0);
  await queue.enqueue('bystander');
  expect(await queue.counts()).toEqual({ waiting: 3, active: 0 });

  const fought = [];
  const consumer = queue.consume(1, async ({ ids }) => void fought.push(...ids));
  onTestFinished(() => consumer.stop());
  await expect.poll(() => fought).toEqual(['bystander', ...line]);
});
