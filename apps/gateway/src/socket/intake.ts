import { LIMITS } from '#protocol';
import { inNextTurn } from '../turns.js';
import { Lag, type Pingable } from './lag.js';

/**
 * How long one turn of the event loop may spend on frames. A large commit takes dozens of turns, since each sends only
 * what the database connection's buffer holds.
 */
const SLICE_MS = 20;
/** A socket is busy when it delivers frames of this cost in a row. Only then is it made to wait. */
const BUSY_POINTS = 16;

/**
 * Bounds the time that one turn of the event loop spends on frames. Node would otherwise read all that every socket holds
 * before it came back to commits and leases. Past the slice, busy sockets wait for later turns, the longest waiting first.
 */
export class Intake {
  /** For each socket that waits, the function that lets it go on. */
  private readonly waiting = new Map<Pingable, () => void>();
  /** Of the sockets that have had to wait since the gateway last caught up. */
  private readonly lags = new Map<Pingable, Lag>();
  /** The frames that have been read since the gateway last caught up. */
  private frames = 0;
  /** Unset until this turn's first frame. */
  private sliceEndsAt: number | undefined;
  private last: Pingable | undefined;
  private pointsOfLast = 0;

  /** Gives a promise if the frame must wait for a later turn. The socket's further frames must then wait too. */
  enter(socket: Pingable, points: number): Promise<void> | undefined {
    const hasTime = this.hasTime();
    this.frames++;
    this.pointsOfLast = points + (socket === this.last ? this.pointsOfLast : 0);
    this.last = socket;
    if (hasTime || this.pointsOfLast < BUSY_POINTS) return undefined;
    if (!this.lags.has(socket)) this.lags.set(socket, new Lag(socket));
    this.lags.get(socket)?.measure();
    return new Promise((resolve) => this.waiting.set(socket, resolve));
  }

  /** Whether its frames have waited too long to be served. A mere burst never has, however slow the machine is. */
  isStale(socket: Pingable): boolean {
    return this.frames >= LIMITS.overload.requests && !!this.lags.get(socket)?.isLate;
  }

  notePong(socket: Pingable, data: Buffer): void {
    this.lags.get(socket)?.notePong(data);
  }

  forget(socket: Pingable): void {
    this.lags.delete(socket);
  }

  private hasTime(): boolean {
    if (this.sliceEndsAt !== undefined) return performance.now() < this.sliceEndsAt;
    this.sliceEndsAt = performance.now() + SLICE_MS;
    inNextTurn(() => void this.nextTurn());
    return true;
  }

  private async nextTurn(): Promise<void> {
    this.sliceEndsAt = this.last = undefined;
    if (this.waiting.size === 0) {
      this.lags.clear();
      this.frames = 0;
    }
    for (const [socket, goOn] of this.waiting) {
      // By the next tick, the socket before this one has handed over all that it holds.
      await new Promise((resolve) => process.nextTick(resolve));
      if (!this.hasTime()) return;
      this.waiting.delete(socket);
      goOn();
    }
  }
}
