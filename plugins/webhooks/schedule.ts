import type { Outcome } from './request.js';

const HOUR = 3600;
/** The pauses that the specification suggests: ten tries in a little over three days. */
const PAUSES_SECONDS = [5, 300, 1800, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR, 24 * HOUR];
/** Deliveries that failed together should not all come back together. */
const JITTER = 0.1;

/** `Retry-After` is a number of seconds or a date. It counts for a day at most. */
function requestedSeconds(retryAfter = ''): number {
  const seconds = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000;
  return Math.min(seconds || 0, 24 * HOUR);
}

/** When to try again after this many failures, or null after the last. */
export function nextTryAt(now: number, failures: number, { retryAfter }: Outcome): Date | null {
  const pause = PAUSES_SECONDS[failures - 1];
  if (pause === undefined) return null;
  return new Date(now + 1000 * Math.max(pause * (1 + JITTER * Math.random()), requestedSeconds(retryAfter)));
}
