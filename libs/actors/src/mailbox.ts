import { Problem } from '#protocol';
import type { Call } from './kind.js';
import type { LookupResult } from './turn.js';

export const MAILBOX_LENGTH = 1024;
const COMMANDS_PER_TURN = 64;

export const mailboxFull = () => new Problem('too_many_pending', `${MAILBOX_LENGTH} commands are already waiting.`);

export interface Envelope {
  readonly call: Call;
  /** How many turns took it and failed to commit. From the second try on, its stored receipt is read first. */
  tries: number;
  /** Whether it needs a turn to itself, because it has a lookup or PostgreSQL rejected a turn that included it. */
  alone: boolean;
  /** Whether PostgreSQL rejected a turn that included only this command. */
  wasRejected?: boolean;
  /** Set if its lookup has run outside the mailbox. */
  readonly lookedUp: LookupResult | undefined;
  resolve(reply: unknown): void;
  reject(error: unknown): void;
}

/** An actor's commands, in order of arrival. */
export class Mailbox {
  private readonly waiting: Envelope[] = [];

  get empty(): boolean {
    return this.waiting.length === 0;
  }

  post(call: Call, alone: boolean, lookedUp?: LookupResult): Promise<unknown> {
    if (this.waiting.length >= MAILBOX_LENGTH) throw mailboxFull();
    return new Promise((resolve, reject) => this.waiting.push({ call, tries: 0, alone, lookedUp, resolve, reject }));
  }

  /**
   * Removes and returns the next turn's commands. A repeated idempotency key waits for the turn after, which will find
   * its receipt.
   */
  take(): Envelope[] {
    const keys = new Set<string>();
    const end = this.waiting.findIndex(({ call: { idempotencyKey: key }, alone }, index) => {
      if (index > 0 && (alone || this.waiting[0]?.alone || index === COMMANDS_PER_TURN)) return true;
      return key !== undefined && keys.size === keys.add(key).size;
    });
    return this.waiting.splice(0, end < 0 ? Infinity : end);
  }

  putBack(envelopes: readonly Envelope[]): void {
    this.waiting.unshift(...envelopes);
  }
}
