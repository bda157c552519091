import { availableParallelism } from 'node:os';
import { PACK_FORMAT, readPack, STARTER_PACK } from '#content';
import { balancePage, balanceReport, type Matchup, planSweep, type SweepPart } from '#lab';
import type { BalanceReport } from '#protocol/admin';
import { gameThreads } from '#server';
import { formatSourceOf } from '../config/load.js';
import type { PackOptions } from '../config/pack-options.js';
import { writeText } from '../files.js';
import { withProgress } from '../progress.js';
import { table } from '../table.js';

export interface BalanceOptions extends PackOptions {
  rounds: number;
  clock: 'realtime' | 'tactics';
  teamSize?: number;
  relics?: string[];
  seed: string;
  out: string;
}

export async function runBalance({
  content = STARTER_PACK,
  relics,
  out,
  format = PACK_FORMAT,
  configFile,
  ...options
}: BalanceOptions): Promise<BalanceReport> {
  const { pack, hash } = await readPack(content, format);
  const parts = planSweep(pack, { ...options, relicIds: relics });
  // A path that cannot be written should fail before the sweep, not after it.
  writeText(out, '', 'a');
  const threads = gameThreads<SweepPart, Matchup[]>(
    { packFormat: format, formatSource: formatSourceOf(configFile) },
    new URL('./balance-thread.js', import.meta.url),
    {
      maxThreads: Math.min(parts.length, availableParallelism()),
      workerData: { pack },
    },
  );
  const results = await withProgress(
    parts.reduce((sum, part) => sum + part.battles, 0),
    (bar) => Promise.all(parts.map((part) => threads.run(part).finally(() => bar.increment(part.battles)))),
  ).finally(() => threads.destroy());
  const report = balanceReport(pack, results.flat());
  writeText(out, balancePage(`${pack.settings.name ?? content} (${hash.slice(0, 8)})`, report));
  return report;
}

export function describeBalance({ battles, timeouts, meanSeconds, relics }: BalanceReport): string {
  const rows = relics.map(({ id, rarity, winRate, rating, low, high, verdict, ...relic }) => {
    return [
      id,
      rarity,
      Math.round(winRate * 100),
      rating,
      `${low}-${high}`,
      Math.round(relic.meanSeconds),
      relic.timeouts,
      verdict ?? '',
    ];
  });
  return [
    table([['Relic', 'Rarity', 'Wins %', 'Rating', '95% interval', 'Seconds', 'Timeouts', ''], ...rows]),
    `\n${battles} battles of ${meanSeconds.toFixed(1)} s on average; ${timeouts} ran out of time.`,
  ].join('\n');
}
