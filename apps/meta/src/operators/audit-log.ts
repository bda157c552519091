import { Problem, uuid } from '#protocol';
import { admin } from '#protocol/admin';
import { paged, searchNames } from '#server';
import type { Database } from '#store';
import { type Handler, query } from './context.js';
import { namesOf } from './names.js';

const MOST_NAMES = 100;

/** The targets that a filter means: those that it spells or abbreviates, or else those with such a name. */
async function findTargets(database: Database, filter: string): Promise<string[]> {
  const lower = filter.toLowerCase();
  if (uuid.safeParse(lower).success) return [lower];
  // "g" sorts after every hexadecimal digit, so the index bounds the search in any collation.
  const abbreviated = /^[0-9a-f]{8}[0-9a-f-]*$/.test(lower) && {
    gte: lower.slice(0, 8),
    lt: `${lower.slice(0, 8)}g`,
    startsWith: lower,
  };
  const spelt = await database.auditEntry.groupBy({
    by: ['target'],
    where: { OR: [{ target: { in: [filter, lower] } }, ...(abbreviated ? [{ target: abbreviated }] : [])] },
  });
  if (spelt.length > 0) return spelt.map(({ target }) => target!);
  const pages = await Promise.all(
    ['guild', 'alliance'].map((kind) => searchNames(database, kind, { search: filter, limit: MOST_NAMES })),
  );
  if (pages.some(([, next]) => next))
    throw new Problem('invalid_input', `target: matches more than ${MOST_NAMES} names, so give more of it`);
  return pages.flatMap(([rows]) => rows.map(({ id }) => id));
}

export const auditLog = (database: Database): Handler =>
  query(admin.listAudit, async (_, { operator, target, cursor, limit }) => {
    const rows = await database.auditEntry.findMany({
      where: {
        operator: operator?.trim().toLowerCase(),
        target: target === undefined ? undefined : { in: await findTargets(database, target.trim()) },
        id: { lt: cursor === undefined ? undefined : +cursor },
      },
      orderBy: { id: 'desc' },
      take: limit + 1,
    });
    const [page, next] = paged(rows, limit, ({ id }) => `${id}`);
    const names = await namesOf(
      database,
      page.map((row) => row.target),
    );
    const items = page.map((row) => ({
      ...row,
      id: Number(row.id),
      at: row.at.toISOString(),
      details: row.details as Record<string, unknown>,
      targetName: names.find(({ id }) => id === row.target)?.name ?? null,
    }));
    return { items, next };
  });
