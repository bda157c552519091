import { uuid } from '#contract';
import { badCursor, paged } from '#server';
import { summaries } from './overview.js';
import type { Server } from './state.js';

/** An alliance gives up its name when it ends, so only its own state still has it. */
export async function findEnded(server: Server, search: string, cursor: string | undefined, limit: number) {
  if (!uuid.optional().safeParse(cursor).success) throw badCursor();
  const rows = await server.database.$queryRaw<{ id: string }[]>`
    SELECT id FROM alliances JOIN shared_actors USING (id)
    WHERE slug IS NULL AND (id > ${cursor ?? null}::uuid) IS NOT FALSE
      AND (strpos(lower(document #>> '{slice,state,name}'), lower(${search})) > 0 OR starts_with(id::text, lower(${search})))
    ORDER BY id LIMIT ${limit + 1}`;
  const [page, next] = paged(rows, limit, ({ id }) => id);
  return { items: await summaries(server, page), next };
}
