import { deepStrictEqual } from 'node:assert';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { admin } from '#protocol/admin';
import type { Database } from '#store';
import type { Cluster } from './cluster.js';
import { until } from './until.js';

/** Each rule of `game.ts` throws until a message has been parked for it. An operator then sends them all again. */
export async function breakRules(cluster: Cluster): Promise<void> {
  const { env, database } = cluster;
  for (const rule of ['listener', 'message']) {
    const file = join(env.CHAOS_BROKEN_RULES!, rule);
    const where = { error: { contains: `The ${rule} is broken` }, parkedAt: { not: null } };
    writeFileSync(file, '');
    await until(`the ${rule} to be parked`, () => database.message.count({ where }));
    rmSync(file);
  }
  const operator = await cluster.operator();
  await until('the parked messages to arrive', async () => {
    await operator(admin.retryAllParked, {});
    return (await database.message.count({ where: { error: { contains: 'is broken' } } })) === 0;
  });
}

export async function checkTolls(database: Database): Promise<string> {
  // A friendly battle emits no event.
  const [{ battles }] = await database.$queryRaw<[{ battles: number }]>`
    SELECT count(*)::int AS battles FROM battles WHERE world_id IS NULL AND terms ->> 'isFriendly' IS DISTINCT FROM 'true'`;
  const { document } = await database.sharedActor.findFirstOrThrow({ where: { kind: 'bank' } });
  deepStrictEqual((document as { holdings: unknown }).holdings, { gold: battles });
  return `${battles} coins for as many battles`;
}
