import { uuid } from '#contract';
import { badCursor, hasIdLike, paged, Prisma } from '#server';
import { summaries } from './overview.js';
import type { Server } from './state.js';

const ACCENTS = '[\u0300-\u036f]';

const folded = (text: Prisma.Sql) => Prisma.sql`lower(regexp_replace(normalize(${text}, NFKD), ${ACCENTS}, '', 'g'))`;

/** An alliance gives up its name when it ends, so only its own state still has it. */
export async function findEnded(server: Server, search: string, cursor: string | undefined, limit: number) {
  if (!uuid.optional().safeParse(cursor).success) throw badCursor();
  const [name, wanted] = [Prisma.sql`document #>> '{slice,state,name}'`, Prisma.sql`${search}::text`].map(folded);
  const rows = await server.database.query<{ id: string }[]>`
    SELECT id FROM alliances JOIN shared_actors USING (id)
    WHERE slug IS NULL AND (id > ${cursor ?? null}::uuid) IS NOT FALSE
      AND (strpos(${name}, ${wanted}) > 0 OR ${hasIdLike(search.toLowerCase())})
    ORDER BY id LIMIT ${limit + 1}`;
  const [page, next] = paged(rows, limit, ({ id }) => id);
  return { items: await summaries(server, page), next };
}
