import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { log, threadModule } from '#platform';
import type { Change, Path, RouteRequest } from '#worldmap';

const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
const ROUTES_PER_TASK = 128;
const RETRY_MS = 200;

export interface Route {
  readonly marchId: number;
  readonly request: RouteRequest;
  readonly path: Path;
}

/** Finds a way for each march that wants one, on a pool of threads. */
export class PathfindActor {
  /** Pending requests by march. A newer request replaces an older one. */
  private readonly waiting = new Map<number, RouteRequest>();
  private pool: Piscina<RouteRequest[], Path[]> | undefined;
  private running = 0;
  private closed = false;

  constructor(
    private readonly packedMap: Uint8Array,
    private readonly answer: (routes: Route[]) => Promise<unknown>,
  ) {}

  changed(changes: readonly Change[]): void {
    for (const { before, after } of changes) {
      // Start the threads with the first home: an empty world needs none, and the first march should not wait for them.
      if (after?.kind === 'home') this.threads();
      if (after?.kind !== 'march' || !after.wants) continue;
      if (before?.kind !== 'march' || before.wants !== after.wants) this.waiting.set(after.id, after.wants);
    }
    // After this turn of the event loop, so that the orders of one commit leave together.
    if (this.waiting.size > 0) queueMicrotask(() => this.work());
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool?.destroy();
  }

  private threads() {
    if (this.pool || this.closed) return this.pool;
    this.pool = new Piscina({
      ...threadModule(new URL('./thread.js', import.meta.url)),
      workerData: this.packedMap,
      minThreads: 1,
      maxThreads: THREADS,
      idleTimeout: 600_000,
    });
    return this.pool.on('error', (error: unknown) => log.error({ err: error }, 'a path thread died'));
  }

  private work(): void {
    while (this.waiting.size > 0 && this.running < THREADS * 2 && !this.closed) {
      const task: [number, RouteRequest][] = [];
      for (const entry of this.waiting)
        if (this.waiting.delete(entry[0]) && task.push(entry) === ROUTES_PER_TASK) break;
      this.running++;
      void this.solve(task).then(() => {
        this.running--;
        this.work();
      });
    }
  }

  private async solve(task: [number, RouteRequest][]): Promise<void> {
    while (!this.closed) {
      try {
        const paths = await this.threads()!.run(task.map(([, request]) => request));
        await this.answer(task.map(([marchId, request], index) => ({ marchId, request, path: paths[index]! })));
        return;
      } catch (error) {
        if (!this.closed) log.warn({ err: error }, 'routes will be found again');
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS).unref());
      }
    }
  }
}
