import { LIMITS } from '#protocol';

/** How long one turn of the event loop may spend on frames. Commits and leases wait meanwhile. */
const SLICE_MS = 100;
/** A socket is busy when it delivers frames of this cost in a row. Only then can it fall behind. */
const BUSY_POINTS = 16;
/** An empty buffer does not show that a socket has caught up, since TCP holds most of a backlog at the sender. */
const CAUGHT_UP_MS = 250;

const { requests, seconds } = LIMITS.overload;

/**
 * Bounds the time that one turn of the event loop spends on frames. Node would otherwise read all that every socket holds
 * before it came back to commits and leases. Past the slice, busy sockets wait for later turns, the longest waiting first.
 * Frames carry no time, so their age is judged by how long their socket has been behind.
 */
export class Intake {
  /** For each socket that waits, the function that lets it go on. */
  private readonly waiting = new Map<object, () => void>();
  /** The sockets that have had to wait and have not caught up. */
  private readonly behind = new Map<object, { readonly since: number; busyAt: number }>();
  /** The frames that have been read since no socket was behind. */
  private frames = 0;
  /** Unset until this turn's first frame. */
  private sliceStart: number | undefined;
  private last: object | undefined;
  private pointsOfLast = 0;
  /** Begins a turn, so that sockets catch up even if no more frames come. */
  private readonly recheck = setTimeout(() => this.hasTime(performance.now()), CAUGHT_UP_MS).unref();

  /** Gives a promise if the frame must wait for a later turn. The socket's further frames must then wait too. */
  enter(socket: object, points: number): Promise<void> | undefined {
    this.frames++;
    this.pointsOfLast = points + (socket === this.last ? this.pointsOfLast : 0);
    this.last = socket;
    const now = performance.now();
    const isBusy = this.pointsOfLast >= BUSY_POINTS;
    const lag = this.behind.get(socket);
    if (lag && isBusy) lag.busyAt = now;
    if (this.hasTime(now) || !(isBusy || lag)) return undefined;
    if (!lag) this.behind.set(socket, { since: this.sliceStart!, busyAt: now });
    return new Promise((resolve) => this.waiting.set(socket, resolve));
  }

  /** Whether its frames have waited too long to be served. A mere burst never has, however slow the machine is. */
  isStale(socket: object): boolean {
    const lag = this.frames >= requests && this.behind.get(socket);
    return !!lag && performance.now() - lag.since >= seconds * 1000;
  }

  private hasTime(now: number): boolean {
    if (this.sliceStart !== undefined) return now < this.sliceStart + SLICE_MS;
    this.sliceStart = now;
    setImmediate(() => void this.nextTurn());
    return true;
  }

  private async nextTurn(): Promise<void> {
    this.sliceStart = this.last = undefined;
    const now = performance.now();
    for (const [socket, { busyAt }] of this.behind) {
      if (now - busyAt >= CAUGHT_UP_MS && !this.waiting.has(socket)) this.behind.delete(socket);
    }
    if (this.behind.size === 0) this.frames = 0;
    else this.recheck.refresh();
    for (const [socket, goOn] of this.waiting) {
      // By the next tick, the socket before this one has handed over all that it holds.
      await new Promise((resolve) => process.nextTick(resolve));
      if (!this.hasTime(performance.now())) return;
      this.waiting.delete(socket);
      goOn();
    }
  }
}
