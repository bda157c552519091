// Loaded into each measured server. On any message, it collects all garbage and answers with its memory use.
import { Session } from 'node:inspector';
import { isMainThread } from 'node:worker_threads';

/** Freed pages go back to the system on another thread. */
const RELEASE_MS = 500;

if (isMainThread) {
  process.on('message', () => {
    const session = new Session();
    session.connect();
    session.post('HeapProfiler.collectGarbage', () => {
      setTimeout(() => {
        session.disconnect();
        process.send?.(process.memoryUsage());
      }, RELEASE_MS);
    });
  });
  // The benchmark has died; nothing else would stop this server.
  process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
  process.channel?.unref();
}
