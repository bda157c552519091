import { OverloadDetector } from '#platform';
import { LIMITS, Problem } from '#protocol';
import { FloodingGuilds } from './flooding.js';
import { Pacer } from './pacer.js';

const { requests, seconds, staleSeconds } = LIMITS.overload;
/** An operation takes many turns of the event loop to end, a battle some twenty, so each turn must be short. */
const OPERATIONS_PER_TURN = 128;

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
 * Paces operations, and sheds load while too many are under way. Each guild that does not flood still has one reserved
 * place then, so a player who waits for each reply is served in the midst of a flood.
 */
export class Admission {
  readonly flooding = new FloodingGuilds();
  private readonly detector = new OverloadDetector(requests, seconds);
  private readonly pacer = new Pacer(
    OPERATIONS_PER_TURN,
    (waitedMs, now) => waitedMs >= staleSeconds * 1000 && this.isOverloaded(now),
  );
  /** The guilds whose reserved place is taken. */
  private readonly reserved = new Set<string>();
  private count = 0;
  private oldest: Ticket | undefined;
  private newest: Ticket | undefined;

  admits(guildId: string | undefined, now: number, mayReserve = true): boolean {
    return !this.isOverloaded(now) || (mayReserve && this.hasReservedPlace(guildId, now));
  }

  enter(guildId: string | undefined, now: number): Ticket {
    const reservedFor = this.isCrowded && this.hasReservedPlace(guildId, now) ? guildId : undefined;
    if (reservedFor) this.reserved.add(reservedFor);
    const ticket = { startedAt: now, reservedFor, done: false, next: undefined };
    if (this.oldest && this.newest) this.newest.next = ticket;
    else this.oldest = ticket;
    this.count++;
    return (this.newest = ticket);
  }

  /**
   * Gives a promise if an admitted operation must wait to begin. It rejects if that takes too long in an overload, unless
   * the operation has a reserved place, or needs none.
   */
  takeTurn(ticket: Ticket | undefined): Promise<void> | undefined {
    return this.pacer.enter()?.then((outcome) => {
      if (outcome === 'stale' && ticket && !ticket.reservedFor) throw OVERLOADED;
    });
  }

  leave(ticket: Ticket): void {
    ticket.done = true;
    if (ticket.reservedFor) this.reserved.delete(ticket.reservedFor);
    this.count--;
    while (this.oldest?.done) this.oldest = this.oldest.next;
  }

  private get isCrowded(): boolean {
    return this.count >= requests || this.pacer.waiting >= OPERATIONS_PER_TURN;
  }

  private isOverloaded(now: number): boolean {
    return this.detector.isOverloaded(this.count, now - (this.oldest?.startedAt ?? now), now, this.isCrowded);
  }

  private hasReservedPlace(guildId: string | undefined, now: number): boolean {
    if (guildId === undefined || this.flooding.has(guildId, now)) return false;
    return this.reserved.size < requests && !this.reserved.has(guildId);
  }
}
