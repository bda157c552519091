export interface Consumer {
  /** Resolves when the jobs under way have ended. */
  stop(): Promise<void>;
}

/** Where a queue's jobs wait. */
export interface JobStore<Data> {
  readonly backend: 'memory' | 'Redis';
  /** False while Redis is away. A call would wait for it, without bound. */
  readonly reachable: boolean;
  /** A job that was added longer ago than this is certain to be gone. */
  readonly ageMs: number;
  add(data: Data): Promise<void>;
  counts(): Promise<{ waiting: number; active: number }>;
  /** How long the oldest job has waited for a worker. */
  waitMs(): Promise<number>;
  /** Throws the reason why it cannot take jobs. */
  probe(): Promise<void>;
  consume(concurrency: number, work: (data: Data) => Promise<void>): Consumer;
  close(): Promise<void>;
}
