const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const compact = new Intl.NumberFormat('en', {
  notation: 'compact',
  maximumSignificantDigits: 3,
  roundingMode: 'floor',
});
const percent = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 3 });

export const formatNumber = (value: number): string => whole.format(value);
/** For tight places. It rounds down, so that it never shows more than there is. */
export const formatShort = (value: number): string => (value < 10_000 ? whole : compact).format(value);
export const formatPercent = (share: number): string => percent.format(share);

const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['m', 60],
  ['s', 1],
] as const;

/** A span by its two largest units, as in "2h 5m". */
export function formatSpan(ms: number): string {
  let seconds = Math.max(0, Math.ceil(ms / 1000));
  const first = UNITS.findIndex(([, size]) => size <= Math.max(1, seconds));
  const parts = UNITS.slice(first, first + 2).map(([unit, size]) => {
    const count = Math.floor(seconds / size);
    seconds -= count * size;
    return `${count}${unit}`;
  });
  return parts.join(' ');
}

export const formatAgo = (ms: number): string => (ms < 60_000 ? 'just now' : `${formatSpan(ms).split(' ')[0]} ago`);

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;

/** In a raid the damage counts, so an attack that the boss survives is no defeat. */
export const isRaidAttack = ({ kind, winner }: { kind: string; winner: string | null }): boolean =>
  kind === 'raid' && winner !== 'a';
