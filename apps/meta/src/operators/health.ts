// How the deployment is doing now, from what its processes have stored in the last minute.
import { ROLES, SAMPLE_SECONDS } from '#platform';
import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';
import type { Database } from '#store';
import { type Point, readPoints, sumsUnder } from './samples.js';

type Health = OutputOf<typeof admin.getOverview>['health'];

const WINDOW_SECONDS = 60;
/** A busy process may miss a sample, so one counts as running for this long after its last. */
const CURRENT_SECONDS = 3 * SAMPLE_SECONDS;

/** Combines the points' sums of each key that begins with a prefix. */
function combine(points: Point[], prefix: string, merge: (one: number, other: number) => number): Map<string, number> {
  const values = new Map<string, number>();
  for (const [key, sum] of points.flatMap((point) => sumsUnder(point, prefix)))
    values.set(key, merge(values.get(key) ?? 0, sum));
  return values;
}

const add = (one: number, other: number) => one + other;

export async function readHealth(database: Database, now: number): Promise<Health> {
  const from = Math.ceil((now / 1000 - WINDOW_SECONDS) / SAMPLE_SECONDS) * SAMPLE_SECONDS;
  // The point to spare is for a process whose clock is a little ahead.
  const points = await readPoints(database, from, SAMPLE_SECONDS, WINDOW_SECONDS / SAMPLE_SECONDS + 1);
  const current = points.slice((WINDOW_SECONDS - CURRENT_SECONDS) / SAMPLE_SECONDS);
  const processes = combine(current, 'processes ', Math.max);
  const latest = points.findLastIndex(({ size }) => size > 0);
  return {
    sampledAt: latest < 0 ? null : new Date((from + latest * SAMPLE_SECONDS) * 1000).toISOString(),
    isCurrent: processes.size > 0,
    processes: ROLES.map((role) => ({ role, count: processes.get(role) ?? 0 })),
    failing: Array.from(combine(current, 'failing ', Math.max), ([condition, count]) => ({
      condition,
      processes: count,
    })),
    requests: combine(points, 'requests ', add).get('+Inf') ?? 0,
    errors: Array.from(combine(points, 'errors ', add), ([key, count]) => {
      const [code = '', ...op] = key.split(' ');
      return { op: op.join(' '), code, count };
    }).sort((a, b) => b.count - a.count),
  };
}
