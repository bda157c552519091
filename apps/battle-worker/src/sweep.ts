import type { BattleQueue } from '#platform';
import type { Database } from '#store';
import { settlementKey } from './settlement.js';

const OVERDUE_SECONDS = 5;
const BATTLES_PER_SWEEP = 10_000;

/**
 * Claims the unsettled battles that were last queued that long ago and have no outcome in the outbox. Each goes to one
 * caller.
 */
export function overdue(
  database: Database,
  status: 'queued' | 'live',
  seconds = OVERDUE_SECONDS,
): Promise<{ id: string; guildId: string }[]> {
  return database.query`
    UPDATE battles SET queued_at = now() WHERE id = ANY (ARRAY(
      SELECT id FROM battles WHERE settled_at IS NULL AND status = ${status} AND queued_at < now() - make_interval(secs => ${seconds})
        AND NOT EXISTS (SELECT FROM outbox
          WHERE receiver_id = coalesce(world_id, guild_id) AND unique_key = ${settlementKey('')} || battles.id)
      LIMIT ${BATTLES_PER_SWEEP} FOR UPDATE SKIP LOCKED))
    RETURNING id, guild_id AS "guildId"`;
}

/** Queues lost battles again. A battle that is only waiting in a long queue does not count as lost. */
export async function sweep(database: Database, queue: BattleQueue): Promise<void> {
  if (!queue.reachable) return;
  const battles = await overdue(database, 'queued', await queue.lostAfterSeconds(OVERDUE_SECONDS));
  const queued = new Map<string, number>();
  await Promise.all(
    battles.map(({ id, guildId }) => {
      const ahead = queued.get(guildId) ?? 0;
      queued.set(guildId, ahead + 1);
      return queue.enqueue(id, ahead);
    }),
  );
}
