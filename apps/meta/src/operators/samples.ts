// Reads the table `samples`, in which each process's `Sampler` stores its metrics under keys such as `errors CODE OP`.
import { HOUR_MS } from '#content';
import { now } from '#platform';
import type { Database } from '#store';

const KEPT_HOURS = 25;

/** Each key's sum and highest value in one step of time, over all processes. */
export type Point = Map<string, { sum: number; max: number }>;

/** Gives `count` points of `stepSeconds` each, from a time in Unix seconds. */
export async function readPoints(
  database: Database,
  from: number,
  stepSeconds: number,
  count: number,
): Promise<Point[]> {
  const rows = await database.query<{ place: number; key: string; sum: number; max: number }[]>`
    SELECT floor((extract(epoch FROM at) - ${from}) / ${stepSeconds})::int AS place, key, sum(value::float8), max(value::float8)
    FROM samples, jsonb_each("values") WHERE at >= ${new Date(from * 1000)} GROUP BY 1, 2`;
  const points = Array.from({ length: count }, (): Point => new Map());
  for (const { place, key, sum, max } of rows) points[place]?.set(key, { sum, max });
  return points;
}

/** The sums of the keys that begin with a prefix, each with the rest of its key. */
export const sumsUnder = (point: Point, prefix: string) =>
  [...point]
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, { sum }]) => [key.slice(prefix.length), sum] as const);

export const sweepSamples = (database: Database) =>
  database.sample.deleteMany({ where: { at: { lt: new Date(now() - KEPT_HOURS * HOUR_MS) } } });
