import type { Pack } from '#content';
import { now } from '#platform';
import { Problem } from '#protocol';
import { describeStranded, type Stranded } from '#protocol/admin';
import type { Game } from '#server';
import { type Database, Prisma } from '#store';
import { KERNEL_HOLDERS } from './holders.js';

const HELD_KINDS = ['relic', 'vessel', 'item', 'artifact', 'guildmaster', 'perk', 'encounter', 'lootTable'] as const;

const assetsOf = (pack: Pack) => [
  ...pack.currencies.map(({ id }) => id),
  ...HELD_KINDS.flatMap((kind) => pack[`${kind}s`].map(({ id }) => `${kind}:${id}`)),
];

/**
 * Finds the assets that someone holds and the live pack defines, but that the next pack neither defines nor retires.
 */
export async function findStranded(
  { database, game }: { readonly database: Database; readonly game: Game },
  live: Pack,
  next: Pack,
  retire: readonly string[] = [],
): Promise<Stranded[]> {
  const kept = new Set([...assetsOf(next), ...(next.settings.retired ?? []), ...retire]);
  const lost = assetsOf(live).filter((asset) => !kept.has(asset));
  if (lost.length === 0) return [];
  const sources = [...KERNEL_HOLDERS, ...game.plugins.flatMap(({ holders = [] }) => holders)].map(
    (source) =>
      Prisma.sql`SELECT asset, holder::text, ${source.place}::text AS place FROM (${source.query(lost, next, new Date(now()))}) source`,
  );
  // One statement sees one moment, so goods that move between two places meanwhile are not missed.
  return database.query`
    SELECT asset, count(DISTINCT holder)::int AS owners, array_agg(DISTINCT place ORDER BY place) AS places
    FROM (${Prisma.join(sources, ' UNION ALL ')}) held
    WHERE asset = ANY (${lost}::text[]) GROUP BY asset ORDER BY asset`;
}

export const strandedMessage = (stranded: readonly Stranded[]) =>
  `Players own ids that this release lacks: ${stranded.map(describeStranded).join('; ')}.`;

export function refuseStranded(stranded: readonly Stranded[], otherwise: string): void {
  if (stranded.length === 0) return;
  const advice = `Put them back, list them under "retired" in pack.yaml, ${otherwise}.`;
  throw new Problem('would_strand', `${strandedMessage(stranded)} ${advice}`);
}
