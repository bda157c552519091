import { setTimeout as sleep } from 'node:timers/promises';

const PAUSE_MS = 100;
/** Far past any recovery, however busy the machine: what takes longer is stuck. */
const PATIENCE_MS = 90_000;

/** Tries until the attempt gives something truthy without throwing. */
export async function until<T>(what: string, attempt: () => T | Promise<T>): Promise<NonNullable<T>> {
  const deadline = performance.now() + PATIENCE_MS;
  let last = '';
  while (performance.now() < deadline) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      last = ` Last: ${String(error)}`;
    }
    await sleep(PAUSE_MS);
  }
  throw new Error(`Waited ${PATIENCE_MS / 1000} s in vain for ${what}.${last}`);
}
