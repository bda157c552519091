import type { Problem } from '#protocol/wire';
import { isProblem } from './errors.js';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5000;
const PASSING_STATUSES = new Set([408, 429, 503]);

/** Settles as the work does, or sooner if the signal aborts. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout>;
  const elapsed = new Promise<void>((resolve) => (timer = setTimeout(resolve, ms)));
  return abortable(elapsed, signal).finally(() => clearTimeout(timer));
}

/** Random, so that clients that failed together do not come back together. */
export const backoffMs = (failures: number) =>
  Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);

/** Repeats an attempt while its failure may pass, and the next try would begin within `seconds`. */
export async function retry<T>(attempt: () => Promise<T>, seconds: number, signal?: AbortSignal): Promise<T> {
  const deadline = performance.now() + seconds * 1000;
  let doubt: Problem | undefined;
  for (let failures = 0; ; failures++) {
    signal?.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (!isProblem(error) || !PASSING_STATUSES.has(error.status)) throw error;
      if (error.code === 'outcome_unknown') doubt = error;
      const ms = error.retryAfterSeconds * 1000 + backoffMs(failures);
      // A later "nothing was changed" does not speak for an earlier attempt.
      if (performance.now() + ms > deadline) throw doubt ?? error;
      await pause(ms, signal);
    }
  }
}
