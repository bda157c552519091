import { type BattleQueue, BATTLES_PER_JOB } from '#platform';
import type { Database } from '#store';

const OVERDUE_SECONDS = 5;
const BATTLES_PER_SWEEP = 10_000;

/** Unsettled battles that nobody has been told of for that long. Each is given to one caller. */
export async function overdue(
  database: Database,
  status: 'queued' | 'live',
  seconds = OVERDUE_SECONDS,
): Promise<string[]> {
  const rows = await database.$queryRaw<{ id: string }[]>`
    UPDATE battles SET queued_at = now() WHERE id = ANY (ARRAY(
      SELECT id FROM battles WHERE settled_at IS NULL AND status = ${status} AND queued_at < now() - make_interval(secs => ${seconds})
      LIMIT ${BATTLES_PER_SWEEP} FOR UPDATE SKIP LOCKED))
    RETURNING id`;
  return rows.map(({ id }) => id);
}

/** Queues again what PostgreSQL says is overdue. A battle that merely waits in a long queue is not. */
export async function sweep(database: Database, queue: BattleQueue): Promise<void> {
  if (!queue.reachable) return;
  const ids = await overdue(database, 'queued', OVERDUE_SECONDS + (await queue.waitMs()) / 1000);
  while (ids.length > 0) await queue.add({ ids: ids.splice(0, BATTLES_PER_JOB) });
}
