import { REQUEST_BUCKETS, SAMPLE_SECONDS } from '#platform';
import { admin } from '#protocol/admin';
import type { Database } from '#store';
import { type Handler, query } from './context.js';
import { readHealth } from './health.js';
import { type Point, readPoints, sumsUnder } from './samples.js';

const MAX_POINTS = 180;

const sumOf = (parts: ReturnType<typeof sumsUnder>) => parts.reduce((total, [, sum]) => total + sum, 0);

/** As Prometheus reads a histogram: straight lines between the bounds of its buckets. */
function quantileMs(point: Point, share: number): number | null {
  const buckets = sumsUnder(point, 'requests ')
    .map(([bound, count]) => ({ bound: bound === '+Inf' ? Infinity : +bound, count }))
    .sort((a, b) => a.bound - b.bound);
  const rank = share * (buckets.at(-1)?.count ?? 0);
  const place = buckets.findIndex(({ count }) => count >= rank);
  const bucket = buckets[place];
  if (!bucket) return null;
  const below = buckets[place - 1] ?? {
    bound: REQUEST_BUCKETS.findLast((bound) => bound < bucket.bound) ?? 0,
    count: 0,
  };
  if (bucket.bound === Infinity) return below.bound * 1000;
  return (below.bound + ((bucket.bound - below.bound) * (rank - below.count)) / (bucket.count - below.count)) * 1000;
}

function currencies(points: Point[], stepSeconds: number) {
  const keys = new Set(points.flatMap((point) => [...point.keys()]));
  const ids = new Set([...keys].flatMap((key) => /^(?:source|sink) (\S+)/.exec(key)?.[1] ?? []));
  return [...ids].sort().map((id) => {
    const reasons = new Map<string, number>();
    const flow = (direction: string, sign: number) =>
      points.map((point) => {
        const parts = sumsUnder(point, `${direction} ${id} `);
        for (const [reason, sum] of parts) reasons.set(reason, (reasons.get(reason) ?? 0) + sum * sign);
        return (sumOf(parts) * 60) / stepSeconds;
      });
    return {
      id,
      sourcesPerMinute: flow('source', 1),
      sinksPerMinute: flow('sink', -1),
      reasons: Array.from(reasons, ([reason, amount]) => ({ reason, amount })).sort((a, b) => b.amount - a.amount),
    };
  });
}

export const overview = (database: Database): Handler =>
  query(admin.getOverview, async ({ now }, { minutes }) => {
    const step = Math.ceil((minutes * 60) / MAX_POINTS / SAMPLE_SECONDS) * SAMPLE_SECONDS;
    const count = Math.ceil((minutes * 60) / step);
    // Up to the last sample that every process has had time to store.
    const from = (Math.floor((now / 1000 - 2) / SAMPLE_SECONDS) + 1) * SAMPLE_SECONDS - count * step;
    const points = await readPoints(database, from, step, count);

    const rate = (key: string, seconds = 1) => points.map((point) => ((point.get(key)?.sum ?? 0) * seconds) / step);
    const peak = (key: string) => points.map((point) => point.get(key)?.max ?? 0);
    return {
      times: points.map((_, place) => from + (place + 1) * step - SAMPLE_SECONDS),
      health: await readHealth(database, now),
      activePlayers: rate('active_guilds', SAMPLE_SECONDS),
      sockets: rate('sockets', SAMPLE_SECONDS),
      battlesPerSecond: rate('battles done'),
      failuresPerSecond: rate('battles failed'),
      requestsPerSecond: rate('requests +Inf'),
      errorsPerSecond: points.map((point) => sumOf(sumsUnder(point, 'errors ')) / step),
      medianMs: points.map((point) => quantileMs(point, 0.5)),
      slowMs: points.map((point) => quantileMs(point, 0.99)),
      queueDepth: peak('battles_waiting'),
      queueAgeSeconds: peak('battle_wait_seconds'),
      currencies: currencies(points, step),
    };
  });
