import { type BattleQueue, gauge, type LabQueue } from '#platform';
import { admin } from '#protocol/admin';
import type { Database } from '#store';
import { type Handler, read } from './desk.js';

interface Backlog {
  readonly battles: number;
  readonly oldest: Date | null;
}

async function backlog(database: Database): Promise<Backlog> {
  const [row] = await database.$queryRaw<[Backlog]>`
    SELECT count(*)::int AS battles, min(created_at) AS oldest FROM battles WHERE settled_at IS NULL AND status = 'queued'`;
  return row;
}

/** Gives the chore that keeps the backlog's metrics fresh. Each process reports that of the whole deployment. */
export function watchBacklog(database: Database): () => Promise<void> {
  let [battles, seconds] = [0, 0];
  gauge('guildhall_battles_waiting', 'Battles of the whole deployment that wait to be fought', () => battles);
  gauge('guildhall_battle_wait_seconds', 'How long the oldest of them has waited', () => seconds);
  return async () => {
    const found = await backlog(database);
    [battles, seconds] = [found.battles, found.oldest ? (Date.now() - +found.oldest) / 1000 : 0];
  };
}

export const queues = (database: Database, battleQueue: BattleQueue, labQueue: LabQueue): Handler =>
  read(admin.listQueues, async () => {
    const [battles, [lab], messages] = await Promise.all([
      backlog(database),
      database.$queryRaw<[Backlog]>`
        SELECT coalesce(sum(p.battles), 0)::int AS battles, min(created_at) AS oldest
        FROM lab_parts p JOIN lab_runs r ON r.id = run_id WHERE finished_at IS NULL`,
      database.message.count(),
    ]);
    const view = async (queue: BattleQueue | LabQueue, { battles, oldest }: Backlog) => ({
      name: queue.name,
      battles,
      oldestAt: oldest?.toISOString() ?? null,
      jobs: await queue.counts(),
    });
    return {
      backend: battleQueue.store,
      queues: await Promise.all([view(battleQueue, battles), view(labQueue, lab)]),
      messages,
    };
  });
