// The list of worlds. A world's own actor rewrites its row of `worlds` in every commit, and one SQL statement cannot
// change a row twice. So what operators change lies in other tables: the name in `names`, the status in `world_closures`.
import { batched, Prisma, Problem, type ReadContext, writer } from '#server';
import type { WorldStatus, WorldView } from './contract/index.js';
import type { Contract } from './state.js';

type Server = Pick<ReadContext<Contract>, 'database'>;

/** A world that has been erased has no map. */
export const findWorlds = ({ database }: Server, filter = Prisma.sql`true`) => batched(database)<WorldView[]>`
  SELECT w.id, coalesce(n.name, w.name) AS name, width, height, coalesce(c.status, 'open') AS status
  FROM worlds w LEFT JOIN names n ON (n.owner_id, n.kind) = (w.id, 'world') LEFT JOIN world_closures c ON c.world_id = w.id
  WHERE length(map) > 0 AND ${filter} ORDER BY w.created_at`;

export async function findWorld(server: Server, id: string): Promise<WorldView> {
  const [world] = await findWorlds(server, Prisma.sql`w.id = ${id}::uuid`);
  if (!world || world.status === 'removing') throw new Problem('not_found', `There is no world ${id}.`);
  return world;
}

export const writeStatus = writer<{ worldId: string; status: WorldStatus }>({
  columns: { worldId: 'uuid', status: 'text' },
  key: ({ worldId }) => worldId,
  sql: (source) => [
    `INSERT INTO world_closures (world_id, status) SELECT "worldId", status FROM ${source} WHERE status <> 'open'
     ON CONFLICT (world_id) DO UPDATE SET status = excluded.status`,
    `DELETE FROM world_closures c USING ${source} r WHERE r.status = 'open' AND c.world_id = r."worldId"`,
  ],
});
