import { OverloadDetector } from '#platform';
import { LIMITS, Problem } from '#protocol';

const { requests, seconds } = LIMITS.overload;

/** Made once, so that a refusal costs no stack trace. */
export const OVERLOADED = new Problem('unavailable', 'The server is overloaded.');

/** An operation under way. Tickets are linked in the order of arrival. */
export interface Ticket {
  readonly startedAt: number;
  /** The guild whose reserved place it takes, if it does. */
  readonly reservedFor: string | undefined;
  done: boolean;
  next: Ticket | undefined;
}

/**
 * Sheds load while too many operations are under way. Each guild still has one reserved place then, so a player who
 * waits for each reply is served in the midst of a flood.
 */
export class Admission {
  private readonly detector = new OverloadDetector(requests, seconds);
  /** The guilds whose reserved place is taken. */
  private readonly reserved = new Set<string>();
  private count = 0;
  private oldest: Ticket | undefined;
  private newest: Ticket | undefined;

  admits(guildId: string | undefined, now: number): boolean {
    const oldestAgeMs = now - (this.oldest?.startedAt ?? now);
    return !this.detector.isOverloaded(this.count, oldestAgeMs, now) || this.hasReservedPlace(guildId);
  }

  enter(guildId: string | undefined, now: number): Ticket {
    const reservedFor = this.count >= requests && this.hasReservedPlace(guildId) ? guildId : undefined;
    if (reservedFor) this.reserved.add(reservedFor);
    const ticket = { startedAt: now, reservedFor, done: false, next: undefined };
    if (this.oldest && this.newest) this.newest.next = ticket;
    else this.oldest = ticket;
    this.count++;
    return (this.newest = ticket);
  }

  leave(ticket: Ticket): void {
    ticket.done = true;
    if (ticket.reservedFor) this.reserved.delete(ticket.reservedFor);
    this.count--;
    while (this.oldest?.done) this.oldest = this.oldest.next;
  }

  private hasReservedPlace(guildId: string | undefined): boolean {
    return guildId !== undefined && this.reserved.size < requests && !this.reserved.has(guildId);
  }
}
