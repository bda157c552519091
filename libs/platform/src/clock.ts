import { systemClock } from './clock-guard.js';

let offsetMs = 0;

/** The game's time, in milliseconds since 1970. Rules read it here, so that a test can move it. */
export const now = (): number => systemClock.read() + offsetMs;

/** For tests: moves this process's game time forward. Leases and deadlines keep real time. */
export function advanceClock(ms: number): void {
  offsetMs += ms;
}

/** For tests: takes back every `advanceClock`. */
export function resetClock(): void {
  offsetMs = 0;
}
