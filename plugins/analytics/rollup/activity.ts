import { RETENTION_DAYS } from '../contract/views.js';
import type { Totals } from './totals.js';

export const WINDOWS = { weekly: 7, monthly: 30 } as const;

/** Counts guilds as active on a day, and in each window that holds neither the active day before it nor the one after. */
export function countActive(totals: Totals, day: number, guilds: number, before = -Infinity, after = Infinity): void {
  totals.add('active', { day }, guilds);
  for (const metric of ['weekly', 'monthly'] as const) {
    const [from, until] = [Math.max(day, before + WINDOWS[metric]), Math.min(day + WINDOWS[metric], after)];
    if (from >= until) continue;
    totals.add(metric, { day: from }, guilds);
    totals.add(metric, { day: until }, -guilds);
  }
}

/** Adds a day to a guild's active ones, which begin with that of its founding. Days may come in any order, and twice. */
export function addActiveDay(totals: Totals, days: number[], day: number): void {
  const place = days.findLastIndex((other) => other <= day);
  if (place < 0 || days[place] === day) return;
  countActive(totals, day, 1, days[place], days[place + 1]);
  const age = day - days[0]!;
  if (RETENTION_DAYS.includes(age)) totals.add('returned', { subject: `${age}`, day: days[0]! }, 1);
  days.splice(place + 1, 0, day);
}
