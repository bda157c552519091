import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

interface Waiting<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

export interface BatchLimit<Item> {
  /** The largest total weight of a batch. */
  readonly most: number;
  readonly weigh?: (item: Item) => number;
  /** For batches with a high fixed cost. After a batch of several items, the next one waits this long to fill up. */
  readonly gatherMs?: number;
}

/** Sends one batch at a time. What arrives meanwhile forms the next, so an idle server adds no wait. */
export class Batcher<Item, Result = void> {
  private readonly waiting: Waiting<Item, Result>[] = [];
  private running = false;
  private sending: Promise<void> = Promise.resolve();

  /** `send` gives one result for each item, in order. */
  constructor(
    private readonly send: (items: Item[]) => Promise<readonly Result[]>,
    private readonly limit: BatchLimit<Item>,
  ) {}

  add(item: Item): Promise<Result> {
    if (!this.running) {
      this.running = true;
      // After this turn of the event loop, so that requests which arrived together leave together.
      setImmediate(() => void this.run());
    }
    return new Promise((resolve, reject) => this.waiting.push({ item, resolve, reject }));
  }

  /** Resolves when the batch now under way has ended. */
  inFlight(): Promise<void> {
    return this.sending;
  }

  private async run(): Promise<void> {
    while (this.waiting.length > 0) {
      const batch = this.take();
      this.sending = this.send(batch.map(({ item }) => item)).then(
        (results) => batch.forEach((entry, index) => entry.resolve(results[index] as Result)),
        (error: unknown) => batch.forEach((entry) => entry.reject(error)),
      );
      await this.sending;
      const { most, gatherMs } = this.limit;
      await (gatherMs && batch.length > 1 && this.waiting.length < most ? sleep(gatherMs) : nextTurn());
    }
    this.running = false;
  }

  private take(): Waiting<Item, Result>[] {
    let weight = 0;
    const last = this.waiting.findIndex(({ item }) => (weight += this.limit.weigh?.(item) ?? 1) >= this.limit.most);
    return this.waiting.splice(0, last < 0 ? Infinity : last + 1);
  }
}
