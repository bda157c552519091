// A period is worked out from the time when it is needed, so nothing has to run as one begins or ends.
import type { Calendar } from '../schema/calendar.js';
import { DAY_MS } from './durations.js';
import { cronTimes, everyDays, type Recurrence, timesAround } from './recurrence.js';
import { parseTime } from './wall-time.js';

/** The end of a period that has none. Unlike `Infinity`, it can be stored as JSON. */
export const NEVER = 8.64e15;

/** In milliseconds since 1970. It holds `start`, which also identifies it, and not `end`. */
export interface Period {
  readonly start: number;
  readonly end: number;
}

/** A period, or the time between two. */
interface Span extends Period {
  readonly period: Period | undefined;
  /** When this period and those that follow it without a gap end. It is worked out when it is first asked for. */
  closesAt?: number;
}

const ALWAYS: Period = Object.freeze({ start: 0, end: NEVER });
/** Enough for the periods that an operator's pages list, with the gaps between them. */
const SPANS_KEPT = 32;
/** A calendar that has no gap in so many periods is taken to have none. */
const PERIODS_SEARCHED = 100;

class Timeline {
  private readonly first: number;
  private readonly last: number;
  private readonly starts: Recurrence | undefined;
  private readonly ends: Recurrence | undefined;
  private readonly zone: string;
  private recent: Span[] = [];

  constructor({ cron, until, everyDays: days, lastsDays, startsAt, endsAt, timeZone }: Calendar) {
    const [from, to] = [startsAt, endsAt].map((text) => (text ? parseTime(text, timeZone) : undefined));
    this.zone = timeZone;
    this.first = from?.instant ?? 0;
    this.last = to?.instant ?? NEVER;
    if (cron) this.starts = cronTimes(cron);
    if (until) this.ends = cronTimes(until);
    if (from && days) this.starts = everyDays(from.wallTime, days);
    if (from && days && lastsDays) this.ends = everyDays(from.wallTime + lastsDays * DAY_MS, days);
  }

  spanAt(now: number): Span {
    for (const span of this.recent) if (span.start <= now && now < span.end) return span;
    const { start, end, isOpen } = this.findSpan(now);
    const span = { start, end, period: isOpen ? Object.freeze({ start, end }) : undefined };
    this.recent = [span, ...this.recent].slice(0, SPANS_KEPT);
    return span;
  }

  closingOf(span: Span): number {
    return (span.closesAt ??= this.findGap(span.end));
  }

  private findGap(from: number): number {
    for (let [time, count] = [from, 0]; this.ends && time < this.last && count < PERIODS_SEARCHED; count++) {
      const { end, isOpen } = this.findSpan(time);
      if (!isOpen) return time;
      time = end;
    }
    return this.last;
  }

  private findSpan(now: number) {
    const { first, last, starts, ends, zone } = this;
    if (now < first) return { start: 0, end: first, isOpen: false };
    if (now >= last) return { start: last, end: NEVER, isOpen: false };
    const within = (start: number, end: number, isOpen: boolean) => ({
      start: Math.max(start, first),
      end: Math.min(end, last),
      isOpen,
    });
    if (!starts) return within(first, last, true);
    const [start, next] = timesAround(starts, now, zone);
    if (start === -Infinity) return within(start, next, false);
    const end = ends ? Math.min(timesAround(ends, start, zone)[1], next) : next;
    return now < end ? within(start, end, true) : within(end, next, false);
  }
}

const byObject = new WeakMap<Calendar, Timeline>();
/** Many entries write out the same calendar. There are only as many as designers have written. */
const byValue = new Map<string, Timeline>();

function timelineOf(calendar: Calendar): Timeline {
  let timeline = byObject.get(calendar);
  if (!timeline) {
    const value = JSON.stringify(calendar);
    timeline = byValue.get(value) ?? new Timeline(calendar);
    byValue.set(value, timeline);
    byObject.set(calendar, timeline);
  }
  return timeline;
}

const ENDLESS: Span = { ...ALWAYS, period: ALWAYS };

const spanAt = (calendar: Calendar | undefined, now: number): Span =>
  calendar ? timelineOf(calendar).spanAt(now) : ENDLESS;

/** Gives undefined while the calendar is closed. Without a calendar there is one endless period. */
export const periodAt = (calendar: Calendar | undefined, now: number): Period | undefined =>
  spanAt(calendar, now).period;

/** When a calendar that is open closes, and does not merely begin its next period. Gives undefined while it is closed. */
export function closingTime(calendar: Calendar | undefined, now: number): number | undefined {
  const span = spanAt(calendar, now);
  return span.period && (calendar ? timelineOf(calendar).closingOf(span) : NEVER);
}

/** The first period that begins after this time. */
export function nextPeriod(calendar: Calendar | undefined, now: number): Period | undefined {
  for (let span = spanAt(calendar, now); span.end < NEVER;) {
    span = spanAt(calendar, span.end);
    if (span.period) return span.period;
  }
  return undefined;
}

/** The last period that ended by the start of this one. */
export function periodBefore(calendar: Calendar | undefined, { start }: Pick<Period, 'start'>): Period | undefined {
  for (let time = start; time > 0;) {
    const span = spanAt(calendar, time - 1);
    if (span.period && span.end <= start) return span.period;
    time = span.start;
  }
  return undefined;
}

/** For replies: an ISO time, or null for `NEVER`. */
export const timeOrNull = (time: number | undefined): string | null =>
  time === undefined || time >= NEVER ? null : new Date(time).toISOString();
