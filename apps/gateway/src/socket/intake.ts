import type { WebSocket } from 'ws';

/**
 * With a shorter slice, more of a flood would be served late instead of refused. With a longer one, commits would wait
 * for it.
 */
const SLICE_MS = 100;

/**
 * Bounds the time that one turn of the event loop spends on reading sockets. Node would otherwise read all that every
 * socket holds before it came back to commits and leases. Past the slice, sockets wait in line, and TCP holds the rest.
 */
export class Intake {
  private readonly line = new Set<WebSocket>();
  /** Unset until this turn's first frame. */
  private sliceEndsAt: number | undefined;
  private last: WebSocket | undefined;

  /** Only a socket that sends frame upon frame is held back. Those that it has already read still arrive. */
  heard(socket: WebSocket): void {
    const again = socket === this.last;
    this.last = socket;
    if (this.hasTime() || !again) return;
    socket.pause();
    this.line.add(socket);
  }

  private hasTime(): boolean {
    const now = performance.now();
    if (this.sliceEndsAt !== undefined) return now < this.sliceEndsAt;
    this.sliceEndsAt = now + SLICE_MS;
    setImmediate(() => void this.nextTurn());
    return true;
  }

  private async nextTurn(): Promise<void> {
    this.sliceEndsAt = this.last = undefined;
    for (const socket of this.line) {
      if (!this.hasTime()) return;
      this.line.delete(socket);
      socket.resume();
      // A stream hands over what it holds in the next tick.
      await new Promise((resolve) => process.nextTick(resolve));
    }
  }
}
