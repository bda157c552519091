import { type BattleQueue, BATTLES_PER_JOB } from '#platform';
import type { Database } from '#store';

const OVERDUE_SECONDS = 5;
const BATTLES_PER_SWEEP = 10_000;

/** Queues again what PostgreSQL says is overdue. A battle that merely waits in a long queue is not. */
export async function sweep(database: Database, queue: BattleQueue): Promise<void> {
  if (!queue.reachable) return;
  const seconds = OVERDUE_SECONDS + (await queue.waitMs()) / 1000;
  const overdue = await database.$queryRaw<{ id: string }[]>`
    UPDATE battles SET queued_at = now() WHERE id = ANY (ARRAY(
      SELECT id FROM battles WHERE settled_at IS NULL AND queued_at < now() - make_interval(secs => ${seconds})
      LIMIT ${BATTLES_PER_SWEEP} FOR UPDATE SKIP LOCKED))
    RETURNING id`;
  while (overdue.length > 0) await queue.add({ ids: overdue.splice(0, BATTLES_PER_JOB).map(({ id }) => id) });
}
