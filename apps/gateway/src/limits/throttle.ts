import { LIMITS, Problem } from '#protocol';

const { pointsPerSecond, burstPoints, waitSeconds, waitingRequests, concurrentReads } = LIMITS.throttle;
const { spentPoints, shares, mostCounted } = LIMITS.heavyCallers;
const SWEEP_MS = 10_000;

interface Waiter {
  readonly cost: number;
  readonly isRead: boolean;
  readonly deadline: number;
  resolve(): void;
  reject(problem: Problem): void;
}

interface Bucket {
  /** When all that the caller has spent will have been refilled. */
  fullAt: number;
  reads: number;
  readonly waiters: Waiter[];
  timer?: NodeJS.Timeout;
}

/**
 * A token bucket of cost for each caller. A caller that has emptied it is slowed rather than refused, since a client
 * that is refused at once can ask again at once, and refusals alone would then keep the server busy.
 */
export class Throttle {
  private readonly buckets = new Map<string, Bucket>();
  /** Holds every heavy caller. Those that are no longer heavy are removed lazily. */
  private readonly heavy = new Set<Bucket>();
  private readonly sweeps = setInterval(() => this.sweep(), SWEEP_MS).unref();
  private readonly msPerPoint: number;
  private readonly burstMs = (burstPoints / pointsPerSecond) * 1000;
  private readonly heavyMs = (spentPoints / pointsPerSecond) * 1000;
  /** Made once, so that a refusal costs no stack trace. */
  private readonly refusal: Problem;
  private stopped = false;

  constructor(scale: number) {
    this.msPerPoint = 1000 / (pointsPerSecond * scale);
    const detail = `A caller's requests may cost ${pointsPerSecond * scale} points a second, with ${concurrentReads} reads at once. Too many are waiting for their turn.`;
    this.refusal = new Problem('rate_limited', detail, waitSeconds);
  }

  /**
   * Charges a request when its turn comes, in the order of arrival. Gives no promise if that is now. The promise rejects
   * if the turn does not come in time. A read that has had its turn must be followed by `endRead`.
   */
  enter(caller: string, cost: number, isRead = false): Promise<void> | undefined {
    const now = performance.now();
    const bucket = this.bucketOf(caller);
    if (bucket.waiters.length === 0 && this.delayMs(bucket, isRead, now) <= 0) {
      this.charge(bucket, cost, isRead, now);
      return undefined;
    }
    return new Promise((resolve, reject) => {
      const place = bucket.waiters.push({ cost, isRead, deadline: now + waitSeconds * 1000, resolve, reject });
      if (place === 1) this.advance(bucket);
    });
  }

  /** Bounds the requests that wait in memory. A socket needs no such check, since only its next frame waits. */
  requireRoom(caller: string): void {
    if ((this.buckets.get(caller)?.waiters.length ?? 0) >= waitingRequests) throw this.refusal;
  }

  /** For a cost that is known only afterwards. The caller's next requests wait for it. */
  spend(caller: string, cost: number): void {
    if (cost > 0) this.charge(this.bucketOf(caller), cost, false, performance.now());
  }

  endRead(caller: string): void {
    const bucket = this.bucketOf(caller);
    bucket.reads--;
    if (bucket.waiters.length > 0) this.advance(bucket);
  }

  /** Lets every request pass, so that a server that is stopping can answer them all. */
  stop(): void {
    this.stopped = true;
    clearInterval(this.sweeps);
    for (const bucket of this.buckets.values()) this.advance(bucket);
  }

  private bucketOf(caller: string): Bucket {
    let bucket = this.buckets.get(caller);
    if (!bucket) this.buckets.set(caller, (bucket = { fullAt: 0, reads: 0, waiters: [] }));
    return bucket;
  }

  private delayMs(bucket: Bucket, isRead: boolean, now: number): number {
    if (this.stopped) return 0;
    return isRead && bucket.reads >= concurrentReads ? Infinity : bucket.fullAt - this.burstMs - now;
  }

  private charge(bucket: Bucket, cost: number, isRead: boolean, now: number): void {
    // The first point is never raised, so that cheap requests keep their full rate.
    const points = cost > 1 && this.isHeavy(bucket, now) ? 1 + (cost - 1) * this.contention(now) : cost;
    bucket.fullAt = Math.max(bucket.fullAt, now) + points * this.msPerPoint;
    if (this.isHeavy(bucket, now)) this.heavy.add(bucket);
    if (isRead) bucket.reads++;
  }

  private isHeavy({ fullAt }: Bucket, now: number): boolean {
    return fullAt - now > this.heavyMs;
  }

  /** What a heavy caller's costs are multiplied by. Guilds are free to make, so several must not get several times as much. */
  private contention(now: number): number {
    let count = 0;
    for (const bucket of this.heavy) {
      if (!this.isHeavy(bucket, now)) this.heavy.delete(bucket);
      else if (++count === mostCounted) break;
    }
    return Math.max(1, count / shares);
  }

  private advance(bucket: Bucket): void {
    clearTimeout(bucket.timer);
    const now = performance.now();
    for (let first; (first = bucket.waiters[0]); bucket.waiters.shift()) {
      const delayMs = this.delayMs(bucket, first.isRead, now);
      if (delayMs <= 0) {
        this.charge(bucket, first.cost, first.isRead, now);
        first.resolve();
      } else if (now >= first.deadline) {
        first.reject(this.refusal);
      } else {
        bucket.timer = setTimeout(() => this.advance(bucket), Math.ceil(Math.min(delayMs, first.deadline - now)));
        return;
      }
    }
  }

  private sweep(): void {
    const now = performance.now();
    for (const [caller, bucket] of this.buckets) {
      if (bucket.fullAt > now || bucket.reads > 0 || bucket.waiters.length > 0) continue;
      this.buckets.delete(caller);
      this.heavy.delete(bucket);
    }
  }
}
