import type { Problem } from '#protocol/wire';
import { isProblem, isTransient } from './errors.js';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5000;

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

/** The pause has jitter, so that clients that failed together do not retry together. */
export const backoffMs = (failures: number) =>
  Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);

/** Repeats an attempt while its failure is transient, and the next try would begin within `seconds`. */
export async function retry<T>(attempt: () => Promise<T>, seconds: number, signal?: AbortSignal): Promise<T> {
  const deadline = performance.now() + seconds * 1000;
  let unanswered: Problem | undefined;
  for (let failures = 0; ; failures++) {
    signal?.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (!isProblem(error) || !isTransient(error)) throw error;
      if (error.code === 'outcome_unknown') unanswered = error;
      const ms = error.retryAfterSeconds * 1000 + backoffMs(failures);
      // An unanswered attempt may have been applied, even if a later one was refused, so its error is the one to
      // report.
      if (performance.now() + ms > deadline) throw unanswered ?? error;
      await pause(ms, signal);
    }
  }
}
