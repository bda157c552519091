// The ledger already holds each source, sink and founding, back to the game's first day, so those cost a player nothing.
import type { Prisma } from '#server';
import { countActive } from './activity.js';
import type { Totals } from './totals.js';

const ROWS_PER_BATCH = 50_000;

interface Group {
  readonly day: number;
  readonly asset: string;
  readonly reason: string;
  readonly transfer: boolean;
  readonly entries: number;
  readonly sources: string;
  readonly sinks: string;
  readonly last: number;
}

/** Counts some of the rows after one position, up to another. Gives whether more are waiting. */
export async function rollUpLedger(transaction: Prisma.TransactionClient, totals: Totals, after: number, end: number) {
  if (after >= end) return false;
  const groups = await transaction.$queryRaw<Group[]>`
    SELECT (at AT TIME ZONE 'UTC')::date - DATE '1970-01-01' AS day, asset, reason, transfer, count(*)::int AS entries,
      sum(greatest(amount, 0))::text AS sources, sum(greatest(-amount, 0))::text AS sinks, max(position)::float8 AS last
    FROM (SELECT * FROM ledger WHERE position > ${after}::bigint AND position <= ${end}::bigint
          ORDER BY position LIMIT ${ROWS_PER_BATCH}) batch
    GROUP BY 1, 2, 3, 4`;
  for (const { day, asset, reason, transfer, entries, sources, sinks } of groups) {
    // Goods that change hands stay in the game, and a debt is no good.
    if (transfer || asset.startsWith('debt:')) continue;
    totals.add('entries', { subject: asset }, entries);
    totals.add('sources', { subject: asset, day, detail: reason }, BigInt(sources));
    totals.add('sinks', { subject: asset, day, detail: reason }, BigInt(sinks));
    // Each guild is founded with exactly one guildmaster.
    if (reason === 'guild.founded' && asset.startsWith('guildmaster:')) {
      totals.add('founded', { day }, entries);
      countActive(totals, day, entries);
    }
  }
  const reached = groups.length === 0 ? end : groups.reduce((most, { last }) => Math.max(most, last), after);
  await transaction.$executeRaw`UPDATE analytics_progress SET ledger_position = ${reached}::bigint`;
  return reached < end;
}
