import { setTimeout as sleep } from 'node:timers/promises';
import { log } from './log.js';

export interface Repeating {
  /** Resolves once no run is under way. */
  stop(): Promise<void>;
}

/** Runs a chore after each pause, never twice at once. Of a series of failures, the first is logged. */
export function repeat(name: string, pauseMs: number, chore: () => Promise<unknown>): Repeating {
  const stopping = new AbortController();
  const loop = async () => {
    let failing = false;
    while (await sleep(pauseMs, true, { signal: stopping.signal }).catch(() => false)) {
      try {
        await chore();
        failing = false;
      } catch (error) {
        if (!failing) log.warn({ err: error }, `${name} failed, and will be tried again`);
        failing = true;
      }
    }
  };
  const done = loop();
  return {
    stop() {
      stopping.abort();
      return done;
    },
  };
}
