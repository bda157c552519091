import { setTimeout as sleep } from 'node:timers/promises';
import { now } from './clock.js';
import { log } from './log.js';

export interface Repeating {
  /** Resolves once no run is under way. */
  stop(): Promise<void>;
}

/** Lets a test that has moved the game's clock run a chore without waiting for its interval. */
export interface RepeatingChore extends Repeating {
  /** Whether its pause has passed by the game's clock. */
  readonly isDue: boolean;
  /** Runs it once more, after any run that is under way. */
  runNow(): Promise<void>;
}

/** Runs a chore after each pause, never twice at once. Of a series of failures, the first is logged. */
export function repeat(name: string, pauseMs: number, chore: () => Promise<unknown>): RepeatingChore {
  const stopping = new AbortController();
  let failing = false;
  let ranAt = now();
  let lastRun = Promise.resolve();
  const run = async () => {
    if (stopping.signal.aborted) return;
    ranAt = now();
    try {
      await chore();
      failing = false;
    } catch (error) {
      if (!failing) log.warn({ err: error }, `${name} failed, and will be tried again`);
      failing = true;
    }
  };
  const runNow = () => (lastRun = lastRun.then(run));
  const loop = async () => {
    while (await sleep(pauseMs, true, { signal: stopping.signal }).catch(() => false)) await runNow();
  };
  void loop();
  return {
    get isDue() {
      return now() - ranAt >= pauseMs;
    },
    runNow,
    stop() {
      stopping.abort();
      return lastRun;
    },
  };
}
