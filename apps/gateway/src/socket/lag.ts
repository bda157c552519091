import { LIMITS } from '#protocol';

const LATE_MS = LIMITS.overload.staleSeconds * 1000;

export interface Pingable {
  ping(data: string): void;
}

/**
 * How old a socket's frames are when they are read. They carry no time, and most of a backlog is out of sight in TCP's
 * buffers. A pong has to queue behind all of it, so the round trip of a ping is their age.
 */
export class Lag {
  /** Unset once the last ping has been answered. */
  private pingedAt: number | undefined;
  private roundTripMs = 0;

  constructor(private readonly socket: Pingable) {}

  get isLate(): boolean {
    return this.roundTripMs >= LATE_MS || (this.pingedAt !== undefined && performance.now() - this.pingedAt >= LATE_MS);
  }

  measure(): void {
    if (this.pingedAt !== undefined) return;
    this.pingedAt = performance.now();
    this.socket.ping(String(this.pingedAt));
  }

  /** A pong repeats its ping's data, which tells it from that of a heartbeat. */
  notePong(data: Buffer): void {
    if (this.pingedAt === undefined || data.toString() !== String(this.pingedAt)) return;
    this.roundTripMs = performance.now() - this.pingedAt;
    this.pingedAt = undefined;
    // Or a socket that has caught up would stay late until it next had to wait.
    if (this.isLate) this.measure();
  }
}
