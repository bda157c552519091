import { inNextTurn } from './turns.js';

type Outcome = 'begun' | 'stale';

/** Bounds how many tasks begin in one turn of the event loop. The rest wait for later turns, in order. */
export class Pacer {
  private readonly queue: { readonly since: number; readonly resolve: (outcome: Outcome) => void }[] = [];
  private begun = 0;

  /** A task that `isStale` picks by the time that it has waited leaves at once, and takes no place in a turn. */
  constructor(
    private readonly perTurn: number,
    private readonly isStale: (waitedMs: number, now: number) => boolean = () => false,
  ) {}

  get waiting(): number {
    return this.queue.length;
  }

  /** Gives a promise if the task must wait. */
  enter(): Promise<Outcome> | undefined {
    if (this.begun >= this.perTurn)
      return new Promise((resolve) => this.queue.push({ since: performance.now(), resolve }));
    if (this.begun++ === 0) inNextTurn(this.nextTurn);
    return undefined;
  }

  private readonly nextTurn = (): void => {
    const { queue } = this;
    const now = performance.now();
    const firstFresh = queue.findIndex(({ since }) => !this.isStale(now - since, now));
    for (const { resolve } of queue.splice(0, firstFresh < 0 ? Infinity : firstFresh)) resolve('stale');
    const next = queue.splice(0, this.perTurn);
    for (const { resolve } of next) resolve('begun');
    this.begun = next.length;
    if (this.begun > 0) inNextTurn(this.nextTurn);
  };
}
