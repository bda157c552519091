import type { BattleQueue, LabQueue } from '#platform';
import { admin } from '#protocol/admin';
import type { Database } from '#store';
import { queuedBattles, type Waiting } from '../battles/backlog.js';
import { type Handler, query } from './context.js';

export const queues = (database: Database, battleQueue: BattleQueue, labQueue: LabQueue): Handler =>
  query(admin.listQueues, async ({ now }) => {
    const [battles, [lab], messages, parked] = await Promise.all([
      queuedBattles(database),
      database.query<[Waiting]>`
        SELECT coalesce(sum(p.battles), 0)::int AS battles, min(created_at) AS oldest
        FROM lab_parts p JOIN lab_runs r ON r.id = run_id WHERE finished_at IS NULL`,
      database.message.count({ where: { parkedAt: null, dueAt: { lte: new Date(now) } } }),
      database.message.count({ where: { parkedAt: { not: null } } }),
    ]);
    const view = async (queue: BattleQueue | LabQueue, { battles, oldest }: Waiting) => ({
      name: queue.name,
      battles,
      oldestAt: oldest?.toISOString() ?? null,
      jobs: await queue.counts(),
    });
    return {
      backend: battleQueue.backend,
      queues: await Promise.all([view(battleQueue, battles), view(labQueue, lab)]),
      messages,
      parked,
    };
  });
