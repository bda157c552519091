import type { WebSocket } from 'ws';
import { LIMITS } from '#protocol';

/** How long one turn of the event loop may read sockets. Commits and leases wait meanwhile. */
const SLICE_MS = 100;
/** A socket is busy when it delivers frames of this cost in a row. Only a busy one is ever paused. */
const BUSY_POINTS = 16;
/** An empty buffer does not show that a socket has caught up, since TCP holds most of a backlog at the sender. */
const CAUGHT_UP_MS = 250;

const { requests, seconds } = LIMITS.overload;

/**
 * Bounds the time that one turn of the event loop spends on reading sockets. Node would otherwise read all that every
 * socket holds before it came back to commits and leases. Past the slice, busy sockets are paused and resumed in turn,
 * and their frames wait in the kernel's buffers. Frames carry no time, so their age is judged by their socket's.
 */
export class Intake {
  private readonly paused = new Set<WebSocket>();
  /** The sockets that have been paused and have not caught up, with when each was last busy or paused. */
  private readonly behind = new Map<WebSocket, { readonly since: number; busyAt: number }>();
  /** The frames that have been read since no socket was behind. */
  private frames = 0;
  /** Unset until this turn's first frame. */
  private sliceEndsAt: number | undefined;
  private last: WebSocket | undefined;
  private pointsOfLast = 0;
  /** Begins a turn, so that sockets catch up even if no more frames come. */
  private readonly recheck = setTimeout(() => this.hasTime(performance.now()), CAUGHT_UP_MS).unref();

  /** Called for each frame. Those that a paused socket has already read still arrive. */
  count(socket: WebSocket, points: number): void {
    this.frames++;
    this.pointsOfLast = points + (socket === this.last ? this.pointsOfLast : 0);
    this.last = socket;
    const now = performance.now();
    const hasTime = this.hasTime(now);
    if (this.pointsOfLast < BUSY_POINTS) return;
    const lag = this.behind.get(socket);
    if (lag) lag.busyAt = now;
    if (hasTime || socket.isPaused) return;
    socket.pause();
    this.paused.add(socket);
    if (!lag) this.behind.set(socket, { since: this.sliceEndsAt! - SLICE_MS, busyAt: now });
  }

  /** Whether its frames have waited too long to be served. A mere burst never has, however slow the machine is. */
  isStale(socket: WebSocket): boolean {
    const lag = this.frames >= requests && this.behind.get(socket);
    return !!lag && performance.now() - lag.since >= seconds * 1000;
  }

  private hasTime(now: number): boolean {
    if (this.sliceEndsAt !== undefined) return now < this.sliceEndsAt;
    this.sliceEndsAt = now + SLICE_MS;
    setImmediate(() => void this.nextTurn());
    return true;
  }

  private async nextTurn(): Promise<void> {
    this.sliceEndsAt = this.last = undefined;
    const now = performance.now();
    for (const [socket, lag] of this.behind) {
      if (this.paused.has(socket)) lag.busyAt = now;
      else if (now - lag.busyAt >= CAUGHT_UP_MS) this.behind.delete(socket);
    }
    if (this.behind.size === 0) this.frames = 0;
    else this.recheck.refresh();
    for (const socket of this.paused) {
      if (!this.hasTime(performance.now())) return;
      this.paused.delete(socket);
      socket.resume();
      // A stream hands over what it holds in the next tick.
      await new Promise((resolve) => process.nextTick(resolve));
    }
  }
}
