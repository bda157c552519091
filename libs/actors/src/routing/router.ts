import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '#protocol';
import { type ActorHost, CHECK_MESSAGES } from '../host.js';
import { type Address, type Call, TASK, NotOwner } from '../kind.js';
import type { Directory } from './directory.js';

const DEADLINE_MS = 10_000;
const LONGEST_PAUSE_MS = 250;
const CALLS_AT_ONCE = 20_000;

/** Takes a call to the owner of its actor: directly if that is this process, and over the network otherwise. */
export class Router {
  /** Set if this process holds actors. */
  host: ActorHost | undefined;
  private calls = 0;

  /** There is no directory outside a cluster. */
  constructor(readonly directory: Directory | undefined) {}

  /**
   * Waits out a change of owner. A call that may have been applied is sent again only if that does no harm:
   * if it is `repeatable`, or has an idempotency key.
   */
  async call<Reply>(call: Call, repeatable = false): Promise<Reply> {
    if (this.calls >= CALLS_AT_ONCE) throw new Problem('unavailable', 'The server is overloaded.');
    const deadline = performance.now() + DEADLINE_MS;
    let unknownOutcome: Problem | undefined;
    this.calls++;
    try {
      for (let pauseMs = 10; performance.now() < deadline; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
        try {
          return (await this.send(call, deadline)) as Reply;
        } catch (error) {
          const code = error instanceof Problem ? error.code : undefined;
          if (code === 'outcome_unknown' && (repeatable || call.idempotencyKey)) unknownOutcome = error as Problem;
          else if (!(error instanceof NotOwner)) throw code === 'unavailable' ? (unknownOutcome ?? error) : error;
        }
        await sleep(pauseMs);
        await this.directory?.refresh().catch(() => {});
      }
      throw unknownOutcome ?? new Problem('unavailable', `No process owns this ${call.kind} at the moment.`);
    } finally {
      this.calls--;
    }
  }

  /** Tells a receiver that a message is waiting. If the hint is lost, its owner's next sweep finds the message. */
  hint(receiver: Address): void {
    if (receiver.kind !== TASK) this.call({ ...receiver, op: CHECK_MESSAGES, input: {} }).catch(() => {});
  }

  private send(call: Call, deadline: number): Promise<unknown> {
    if (!this.directory || this.host?.ownership.claim(call)) return this.host?.handle(call) ?? unowned();
    return this.directory.owner(call)?.call(call, deadline - performance.now()) ?? unowned();
  }
}

const unowned = () => Promise.reject(new NotOwner());
