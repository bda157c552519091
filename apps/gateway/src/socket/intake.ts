import { LIMITS } from '#protocol';

/**
 * How long one turn of the event loop may spend on frames. A large commit takes dozens of turns, since each sends only
 * what the database connection's buffer holds.
 */
const SLICE_MS = 20;
/** A socket is busy when it delivers frames of this cost in a row. Only then is it made to wait. */
const BUSY_POINTS = 16;
const STALE_MS = LIMITS.overload.seconds * 1000;
/** However long a socket has waited, it is served again after a quarter of a second without waiting. */
const MOST_LAG_MS = STALE_MS + 250;

/** The time that a socket has spent waiting, less the time that it has not, as of `at`. */
interface Lag {
  readonly ms: number;
  readonly at: number;
}

/**
 * Bounds the time that one turn of the event loop spends on frames. Node would otherwise read all that every socket holds
 * before it came back to commits and leases. Past the slice, busy sockets wait for later turns, the longest waiting first.
 * Frames carry no time, and most of a backlog is out of sight in TCP's buffers, so their age is judged by their socket's lag.
 */
export class Intake {
  /** For each socket that waits, the function that lets it go on. */
  private readonly waiting = new Map<object, () => void>();
  private readonly lags = new Map<object, Lag>();
  /** The frames that have been read since no socket had a lag. */
  private frames = 0;
  /** Unset until this turn's first frame. */
  private sliceEndsAt: number | undefined;
  private last: object | undefined;
  private pointsOfLast = 0;

  /** Gives a promise if the frame must wait for a later turn. The socket's further frames must then wait too. */
  enter(socket: object, points: number): Promise<void> | undefined {
    const now = performance.now();
    const hasTime = this.hasTime(now);
    this.frames++;
    this.pointsOfLast = points + (socket === this.last ? this.pointsOfLast : 0);
    this.last = socket;
    if (hasTime || this.pointsOfLast < BUSY_POINTS) return undefined;
    this.lags.set(socket, { ms: this.lagMs(socket, now), at: now });
    return new Promise((resolve) => this.waiting.set(socket, resolve));
  }

  /** Whether its frames have waited too long to be served. A mere burst never has, however slow the machine is. */
  isStale(socket: object): boolean {
    if (this.frames < LIMITS.overload.requests || !this.lags.has(socket)) return false;
    return this.lagMs(socket, performance.now()) >= STALE_MS;
  }

  private lagMs(socket: object, now: number): number {
    const { ms, at } = this.lags.get(socket) ?? { ms: 0, at: now };
    return this.waiting.has(socket) ? Math.min(MOST_LAG_MS, ms + now - at) : Math.max(0, ms - (now - at));
  }

  private hasTime(now: number): boolean {
    if (this.sliceEndsAt !== undefined) return now < this.sliceEndsAt;
    this.sliceEndsAt = now + SLICE_MS;
    setImmediate(() => void this.nextTurn());
    for (const socket of this.lags.keys()) {
      if (!this.waiting.has(socket) && this.lagMs(socket, now) === 0) this.lags.delete(socket);
    }
    if (this.lags.size === 0) this.frames = 0;
    return true;
  }

  private async nextTurn(): Promise<void> {
    this.sliceEndsAt = this.last = undefined;
    for (const [socket, goOn] of this.waiting) {
      // By the next tick, the socket before this one has handed over all that it holds.
      await new Promise((resolve) => process.nextTick(resolve));
      const now = performance.now();
      if (!this.hasTime(now)) return;
      this.lags.set(socket, { ms: this.lagMs(socket, now), at: now });
      this.waiting.delete(socket);
      goOn();
    }
  }
}
