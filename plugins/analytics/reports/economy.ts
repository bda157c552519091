import { Problem } from '#server';
import { dateOf } from '../days.js';
import { openReport, type Range, type Reader, sum, sumTotals } from './report.js';

const FLOWS = ['sources', 'sinks'] as const;

const isCurrency = (asset: string) => !asset.includes(':');

export async function economy(server: Reader, input: Range & { asset?: string | undefined }) {
  const { first, last, days, header, statusOf } = await openReport(server, input);
  const entries = await sumTotals(server, ['entries'], {}, 'subject');
  const all = entries.distinct('subject').sort();
  const currencies = all.filter(isCurrency).sort((a, b) => entries.get(b) - entries.get(a));
  const assets = [...currencies, ...all.filter((one) => !isCurrency(one))];
  const asset = input.asset ?? assets[0] ?? null;
  if (asset !== null && !assets.includes(asset) && !server.content.hasGoods({ [asset]: 1 }))
    throw new Problem('not_found', `The game has never had an asset "${asset}".`);

  const filter = { first, last, subject: asset ?? '' };
  const [byDay, byMonth] = await Promise.all([
    sumTotals(server, FLOWS, filter, 'metric', 'day'),
    sumTotals(server, FLOWS, filter, 'metric', 'detail', 'month'),
  ]);
  const flowsOf = ({ get }: Pick<typeof byDay, 'get'>, ...key: (string | number)[]) => ({
    sources: get('sources', ...key),
    sinks: get('sinks', ...key),
  });
  const months = [...new Set(days.map((day) => dateOf(day).slice(0, 7)))];
  const reasons = byMonth.distinct('detail').map((reason) => {
    const flows = months.map((month) => flowsOf(byMonth, reason, month));
    const [sources = 0, sinks = 0] = FLOWS.map((flow) => sum(flows.map((month) => month[flow])));
    return { reason, sources, sinks, months: flows };
  });
  return {
    ...header,
    assets,
    asset,
    // The ledger reaches back to the game's first day.
    days: days.map((day) => ({ date: dateOf(day), status: statusOf(day, -Infinity), ...flowsOf(byDay, day) })),
    months,
    reasons: reasons.sort((a, b) => b.sources + b.sinks - a.sources - a.sinks),
  };
}
