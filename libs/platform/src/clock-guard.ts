import { uptime } from 'node:os';
import { CLOCK_TOLERANCE_MS } from './clock-jumps.js';

/** Reading the uptime is a system call, so it waits until the two cheap clocks disagree by this much. */
const SUSPICIOUS_MS = 1000;

/** All in milliseconds. */
export interface ClockSources {
  /** The system's clock, which anyone may set. */
  wall(): number;
  /** Cannot be set, but stands still while the machine sleeps. */
  monotonic(): number;
  /** Cannot be set, and counts sleep too. */
  uptime(): number;
}

/** Follows the system's clock, except over a jump: then it goes on counting the time that really passes. */
export class ClockGuard {
  /** How far the system's clock is ahead of this one. It is zero unless a jump is being ignored. */
  jumpMs = 0;
  private startedAt: number;
  private bootedAt: number;

  constructor(private readonly sources: ClockSources) {
    this.startedAt = sources.wall() - sources.monotonic();
    this.bootedAt = sources.wall() - sources.uptime();
  }

  read(): number {
    const wall = this.sources.wall();
    const startedAt = wall - this.sources.monotonic();
    if (Math.abs(startedAt - this.startedAt) > SUSPICIOUS_MS) {
      this.startedAt = startedAt;
      const jumpMs = Math.round(wall - this.sources.uptime() - this.bootedAt);
      this.jumpMs = Math.abs(jumpMs) > CLOCK_TOLERANCE_MS ? jumpMs : 0;
      if (this.jumpMs === 0) this.bootedAt += jumpMs;
    }
    return wall - this.jumpMs;
  }
}

/** This process's real time. Rules read `now()`, which a test can also move. */
export const systemClock = new ClockGuard({
  wall: () => Date.now(),
  monotonic: () => performance.now(),
  uptime: () => uptime() * 1000,
});
