import { setTimeout as sleep } from 'node:timers/promises';
import { type Database, requireWritable } from '#store';
import type { BattleQueue } from './queues/battle-queue.js';
import type { Check, Readiness } from './readiness.js';
import { checkRedisUrl, RedisMisconfigured } from './redis.js';
import type { Settings } from './settings.js';

const FRESH_MS = 1000;
/** Kubernetes counts an answer that takes a second as a failure. */
const WAIT_MS = 500;
const GIVE_UP_MS = 5000;

const after = (ms: number) => sleep(ms, undefined, { ref: false });

/**
 * Anyone may call `/readyz`, so callers share one run of a probe. While a run is slow they get the outcome of the one
 * before, so that a busy store does not take every process out of service.
 */
function shared(probe: () => Promise<void>): Check {
  let [running, expiry] = [Promise.resolve(), 0];
  let outcome: Promise<void> | undefined;
  return async () => {
    if (performance.now() >= expiry) {
      expiry = Infinity;
      const run = Promise.race([probe(), after(GIVE_UP_MS).then(() => Promise.reject(new Error('No answer came.')))]);
      const record = () => void ([outcome, expiry] = [run, performance.now() + FRESH_MS]);
      running = run.then(record, record);
    }
    await (outcome ? Promise.race([running, after(WAIT_MS)]) : running);
    return outcome;
  };
}

/** Makes `/readyz` depend on PostgreSQL and on the queue. */
export function requireStores(readiness: Readiness, settings: Settings, database: Database, queue: BattleQueue): void {
  const { redisUrl, roles } = settings;
  readiness.require(
    'database',
    shared(() => requireWritable(database)),
  );

  let hasWorked = false;
  async function probeQueue(): Promise<void> {
    if (redisUrl && !queue.reachable) await checkRedisUrl(redisUrl);
    await queue.probe();
    hasWorked = true;
  }
  // An outage of Redis meets every process at once, and all but the workers serve on without it. A Redis that has
  // never worked may be a mistake in the settings, and a process that has it must not replace one that does not.
  const servesWithoutRedis = !!redisUrl && (roles.includes('gateway') || !roles.includes('battle-worker'));
  readiness.require(
    'queue',
    shared(probeQueue),
    (error) => servesWithoutRedis && hasWorked && !(error instanceof RedisMisconfigured),
  );
}
