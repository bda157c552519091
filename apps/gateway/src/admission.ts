import { LIMITS, Problem } from '#protocol';

const { requests: CROWD, seconds } = LIMITS.overload;
const LATE_MS = seconds * 1000;
/**
 * After an overload, shedding stays strict for this long. Otherwise the queue would refill for another `LATE_MS` each
 * time it cleared.
 */
const RECOVERY_MS = 3000;

/** Made once, so that a refusal costs no stack trace. */
const OVERLOADED = new Problem('unavailable', 'The server is overloaded.');

export interface Ticket {
  readonly at: number;
  done: boolean;
  next?: Ticket;
}

/** Sheds load. Many operations under way are accepted as a burst, until the oldest of them is late. */
export class Admission {
  private count = 0;
  private oldest: Ticket | undefined;
  private newest: Ticket | undefined;
  private waryUntil = 0;

  /** Returned instead of thrown, since throwing would be a quarter of the cost of refusing. */
  refusal(now: number): Problem | undefined {
    if (this.count < CROWD || (now >= this.waryUntil && now - (this.oldest?.at ?? now) < LATE_MS)) return undefined;
    this.waryUntil = now + RECOVERY_MS;
    return OVERLOADED;
  }

  enter(now: number): Ticket {
    const ticket = { at: now, done: false };
    if (this.oldest && this.newest) this.newest.next = ticket;
    else this.oldest = ticket;
    this.count++;
    return (this.newest = ticket);
  }

  leave(ticket: Ticket): void {
    ticket.done = true;
    this.count--;
    while (this.oldest?.done) this.oldest = this.oldest.next;
  }
}
