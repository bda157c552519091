import type { Server } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';

const ACCEPT_MS = 50;

/**
 * Gives a function that resolves when the requests which have arrived together have all been read. They then pass through
 * each stage together, which keeps the CPU's caches warm, and lets the dispatcher see how many wait.
 *
 * Node accepts one connection in each turn of the event loop, so a busy server would leave new ones waiting for many
 * seconds. While they keep coming, the requests therefore wait a little longer, which keeps the turns short.
 */
export function requestBatcher(server: Server): () => Promise<void> {
  let batch: Promise<void> | undefined;
  let hasAccepted = false;
  server.on('connection', () => (hasAccepted = true));

  async function gather(): Promise<void> {
    const deadline = performance.now() + ACCEPT_MS;
    await nextTurn();
    while (hasAccepted && performance.now() < deadline) {
      hasAccepted = false;
      await nextTurn();
    }
    batch = undefined;
  }
  return () => (batch ??= gather());
}
