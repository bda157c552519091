import { log, type NumberedPush, toProblem } from '#platform';
import { Problem } from '#protocol';
import type { Write } from './commit/writer.js';
import { type ActorKind, type Call, type Context, type Decision, type Message, REFUND } from './kind.js';
import { deleteMessage, type Received, writeMessage } from './outbox.js';
import { isPassing, type Receipt, repeatAnswer, writeReceipt } from './receipts.js';

/** What an actor has committed. */
export interface Snapshot<State> {
  readonly state: State;
  readonly version: number;
  /** The number of its last push. */
  readonly seq: number;
}

/** Answered in place of a reply when a call's receipt must be read first. */
export const NEEDS_RECEIPT = Symbol('needs receipt');

/** Several commands of one actor, decided one after another on a draft, to be committed together. */
export class Turn<State> {
  readonly writes: Write[] = [];
  readonly pushes: NumberedPush[] = [];
  readonly messages: Message[] = [];
  readonly hooks: (() => void)[] = [];
  /** Idempotency keys that this turn spends. */
  readonly keys: string[] = [];
  private state: State;
  private readonly context: Context;

  constructor(
    private readonly kind: ActorKind<State>,
    id: string,
    private readonly base: Snapshot<State>,
  ) {
    this.state = base.state;
    this.context = { id, now: Date.now() };
  }

  get changed(): boolean {
    return this.writes.length > 0 || this.pushes.length > 0 || this.state !== this.base.state;
  }

  get next(): Snapshot<State> {
    return { state: this.state, version: this.base.version + 1, seq: this.base.seq + this.pushes.length };
  }

  /** Gives the reply. `receipts` is undefined unless they have been read. `found` is what its lookup gave or threw. */
  call(call: Call, receipts: ReadonlyMap<string, Receipt> | undefined, found?: unknown): unknown {
    try {
      this.kind.admit?.(this.state, call);
    } catch (error) {
      return toProblem(error);
    }
    const key = call.idempotencyKey;
    const receipt = key === undefined ? undefined : receipts?.get(key);
    if (receipt) return repeatAnswer(receipt, call);
    const decision =
      found instanceof Problem ? { reply: found } : this.decide(call.op, call.input, { ...this.context, call, found });
    if (key !== undefined && !isPassing(decision.reply)) {
      this.keys.push(key);
      this.writes.push(writeReceipt(key, call, decision.reply));
    } else if (key !== undefined && !receipts) {
      return NEEDS_RECEIPT;
    }
    this.apply(decision);
    return decision.reply;
  }

  /** With `refusal`, the message is refused unread. */
  receive({ number, from, op, input, goods }: Received, refusal?: Problem): void {
    const decision = refusal
      ? { reply: refusal }
      : this.decide(op, input, { ...this.context, message: { from, goods } });
    const { reply } = decision;
    if (!(reply instanceof Problem)) {
      this.apply(decision);
    } else if (op === REFUND) {
      return log.error({ err: reply, message: number }, 'a refund was refused, so its goods stay in transit');
    } else if (Object.keys(goods).length > 0) {
      this.send({ to: from, op: REFUND, input: { op, input, problem: reply.toJSON() }, goods });
    }
    this.writes.push(deleteMessage({ number }));
  }

  private decide(op: string, input: unknown, context: Context): Decision<State> {
    try {
      const command = this.kind.commands[op];
      if (!command) throw new Problem('not_found', `A ${this.kind.name} has no command "${op}".`);
      return command(this.state, input as never, context);
    } catch (error) {
      return { reply: toProblem(error) };
    }
  }

  private apply({ state = this.state, writes = [], pushes = [], messages = [], committed }: Decision<State>): void {
    this.state = state;
    this.writes.push(...writes);
    for (const push of pushes) this.pushes.push({ seq: this.base.seq + this.pushes.length + 1, ...push });
    for (const message of messages) this.send(message);
    if (committed) this.hooks.push(committed);
  }

  private send(message: Message): void {
    this.writes.push(writeMessage(this.kind.name, message, this.messages.push(message)));
  }
}
