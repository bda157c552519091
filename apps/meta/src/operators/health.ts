// How the deployment is doing now, from what its processes have stored in the last minute.
import { ROLES, SAMPLE_SECONDS } from '#platform';
import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';
import type { Database } from '#store';

type Health = OutputOf<typeof admin.getOverview>['health'];

const WINDOW_MS = 60_000;
/** A busy process may miss a sample, so one counts as running for this long after its last. */
const CURRENT_MS = 3 * SAMPLE_SECONDS * 1000;

export async function readHealth(database: Database, now: number): Promise<Health> {
  const rows = await database.query<{ at: Date; key: string; sum: number }[]>`
    SELECT at, key, sum(value::float8) FROM samples, jsonb_each("values")
    WHERE at >= ${new Date(now - WINDOW_MS)} AND key ~ '^(processes |failing |errors |requests \\+Inf)'
    GROUP BY at, key ORDER BY at`;
  const totals = new Map<string, number>();
  const peaks = new Map<string, number>();
  for (const { at, key, sum } of rows) {
    totals.set(key, (totals.get(key) ?? 0) + sum);
    if (now - +at <= CURRENT_MS) peaks.set(key, Math.max(peaks.get(key) ?? 0, sum));
  }
  const named = (values: Map<string, number>, kind: string) =>
    [...values].flatMap(([key, count]) => {
      const [first, ...words] = key.split(' ');
      return first === kind ? [{ words, count }] : [];
    });
  return {
    sampledAt: rows.at(-1)?.at.toISOString() ?? null,
    isCurrent: peaks.size > 0,
    processes: ROLES.map((role) => ({ role, count: peaks.get(`processes ${role}`) ?? 0 })),
    failing: named(peaks, 'failing').map(({ words, count }) => ({ condition: words.join(' '), processes: count })),
    requests: totals.get('requests +Inf') ?? 0,
    errors: named(totals, 'errors')
      .map(({ words: [code = '', ...op], count }) => ({ op: op.join(' '), code, count }))
      .sort((a, b) => b.count - a.count),
  };
}
