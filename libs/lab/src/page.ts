// The balance report as one HTML file that needs nothing else.
import type { BalanceReport } from '#protocol/admin';
import { heatColor } from './heat.js';

const escape = (text: string) => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
const percent = (share: number) => `${Math.round(share * 100)}%`;
const row = (cells: string[]) => `<tr>${cells.join('')}</tr>`;
const heading = (text: string) => `<th>${escape(text)}</th>`;
const cell = (text: string | number) => `<td>${escape(String(text))}</td>`;

const STYLE = `
  body { font: 14px system-ui, sans-serif; margin: 2rem; background: #1f1f1f; color: #e4e4e4 }
  table { border-collapse: collapse } th, td { padding: 4px 10px; text-align: right; white-space: nowrap }
  th:first-child { text-align: left } p { max-width: 50rem }
  .heat td { padding: 6px 0; min-width: 40px; text-align: center; border: 1px solid #1f1f1f }
  .heat thead th { writing-mode: vertical-rl; rotate: 180deg; text-align: left }
  .bar { width: 420px; position: relative } .bar i { position: absolute; top: 25%; height: 50%; background: #5aa2f0 }`;

const bar = (from: number, to: number) =>
  `<td class="bar"><i style="left:${from * 100}%;width:${(to - from) * 100}%"></i></td>`;

export function balancePage(
  title: string,
  { battles, timeouts, meanSeconds, relics, durations }: BalanceReport,
): string {
  const least = Math.min(...relics.map(({ low }) => low));
  const scale = (rating: number) => (rating - least) / (Math.max(...relics.map(({ high }) => high)) - least);
  const ratings = relics.map(({ name, rarity, winRate, rating, low, high, verdict, ...relic }) => {
    const figures = [rarity, percent(winRate), rating, `${low}–${high}`, relic.meanSeconds.toFixed(1), relic.timeouts];
    return row([heading(name), ...figures.map(cell), bar(scale(low), scale(high)), cell(verdict ?? '')]);
  });
  const heat = relics.map(({ name, against }) =>
    row([
      heading(name),
      ...against.map((rate) =>
        rate === null ? cell('') : `<td style="background:${heatColor(rate)}">${Math.round(rate * 100)}</td>`,
      ),
    ]),
  );
  const most = Math.max(...durations.map((step) => step.battles));
  const lengths = durations.map((step) =>
    row([heading(`from ${step.fromSeconds} s`), cell(step.battles), bar(0, step.battles / most)]),
  );
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Balance: ${escape(title)}</title><style>${STYLE}</style>
<h1>Balance: ${escape(title)}</h1>
<p>${battles} battles of ${meanSeconds.toFixed(1)} s on average; ${timeouts} ran out of time. Each relic met each other
one, with the same random team-mates on both sides and in random formations.</p>
<h2>Ratings</h2>
<table>${row(['Relic', 'Rarity', 'Wins', 'Rating', '95% interval', 'Seconds', 'Timeouts'].map(heading))}${ratings.join('\n')}</table>
<h2>Match-ups</h2><p>How often, in percent, the team with the row's relic beat the team with the column's.</p>
<table class="heat"><thead>${row(['', ...relics.map(({ name }) => name)].map(heading))}</thead>${heat.join('\n')}</table>
<h2>Durations</h2><table>${lengths.join('\n')}</table>
</html>
`;
}
