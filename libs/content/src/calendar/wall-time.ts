// A wall time is what a zone's clocks show, held as the milliseconds of the same reading in UTC.
import { DateTime, IANAZone } from 'luxon';
import { DAY_MS, MINUTE_MS } from './durations.js';

const WRITTEN_TIME = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/;

export const isTimeZone = (name: string): boolean => IANAZone.create(name).isValid;

export const wallTimeAt = (instant: number, zone: string): number =>
  instant + IANAZone.create(zone).offset(instant) * MINUTE_MS;

/**
 * The first instant at which the clocks show a time or a later one. So a time that a clock change repeats happens once,
 * and one that it skips happens at the change.
 */
export function instantOf(wallTime: number, zone: string): number {
  for (let wanted = wallTime; ; wanted = (Math.floor(wanted / MINUTE_MS) + 1) * MINUTE_MS) {
    const candidates = [wanted - DAY_MS, wanted + DAY_MS].map((near) => wanted - (wallTimeAt(near, zone) - near));
    const found = candidates.filter((instant) => wallTimeAt(instant, zone) === wanted);
    if (found.length > 0) return Math.min(...found);
  }
}

/** A time as a designer writes it. Without an offset it is a wall time of the zone. Gives undefined for other text. */
export function parseTime(text: string, zone: string): { instant: number; wallTime: number } | undefined {
  const match = WRITTEN_TIME.exec(text);
  const time = DateTime.fromISO(text.replace(' ', 'T'), { zone: 'utc' }).toMillis();
  if (!match || Number.isNaN(time)) return undefined;
  return match[1]
    ? { instant: time, wallTime: wallTimeAt(time, zone) }
    : { instant: instantOf(time, zone), wallTime: time };
}
