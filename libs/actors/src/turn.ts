import { log, now, type NumberedPush, toProblem } from '#platform';
import { Problem } from '#protocol';
import type { Write } from './commit/writer.js';
import { type ActorKind, type Call, type Context, type Decision, type Message, REFUND } from './kind.js';
import { finishMessage, type Received, SERVER, writeMessage } from './outbox.js';
import { NO_HANDLER, recordFailure } from './parking.js';
import { isTransient, type Receipt, repeatAnswer, writeReceipt } from './receipts.js';
import type { StorageQuota } from './storage-quota.js';

/** What an actor has committed. */
export interface Snapshot<State> {
  readonly state: State;
  readonly version: number;
  /** The number of its last push. */
  readonly seq: number;
}

/** What a lookup gave or threw. */
export type LookupResult = { readonly found: unknown } | { readonly error: unknown };

/** Returned in place of a reply when the call's stored receipt must be read first. */
export const NEEDS_RECEIPT = Symbol('needs receipt');

/** Several commands of one actor, decided one after another on a draft, to be committed together. */
export class Turn<State> {
  readonly writes: Write[] = [];
  readonly pushes: NumberedPush[] = [];
  readonly messages: Message[] = [];
  readonly hooks: (() => void)[] = [];
  /** The idempotency keys for which this turn stores receipts. */
  readonly keys: string[] = [];
  isSeparable = false;
  private state: State;
  private readonly context: Context;
  /** Senders with a message that is to be tried again. Their later messages wait for it. */
  private heldSenders: Set<string> | undefined;
  private changesOutbox = false;

  constructor(
    private readonly kind: ActorKind<State>,
    id: string,
    private readonly base: Snapshot<State>,
    private readonly quota: StorageQuota,
    wasRejected = false,
  ) {
    this.state = base.state;
    this.context = { id, now: now(), wasRejected };
  }

  get changed(): boolean {
    return this.writes.length > 0 || this.pushes.length > 0 || this.state !== this.base.state;
  }

  get next(): Snapshot<State> {
    return { state: this.state, version: this.base.version + 1, seq: this.base.seq + this.pushes.length };
  }

  /** Runs a call, and returns its reply. `receipts` is undefined unless they have been read. */
  call(call: Call, receipts: ReadonlyMap<string, Receipt> | undefined, lookup?: LookupResult): unknown {
    const key = call.idempotencyKey;
    try {
      this.kind.admit?.(this.state, call);
    } catch (error) {
      return toProblem(error);
    }
    const receipt = key === undefined ? undefined : receipts?.get(key);
    if (receipt) return repeatAnswer(receipt, call);
    let reply: unknown;
    try {
      const decision = this.decideCall(call, lookup);
      const spendsKey = key !== undefined && !isTransient(decision.reply);
      if (key !== undefined && !spendsKey && !receipts) return NEEDS_RECEIPT;
      const first = this.writes.length;
      this.apply(decision, call.name, spendsKey ? writeReceipt(key, call, decision.reply) : undefined);
      if (spendsKey) this.keys.push(key);
      let bytes = 0;
      for (let index = first; index < this.writes.length; index++) bytes += this.writes[index]!.storedBytes;
      this.quota.charge(call, bytes);
      reply = decision.reply;
    } catch (error) {
      // The reply or a message cannot be written as JSON.
      reply = key !== undefined && !receipts ? NEEDS_RECEIPT : toProblem(error);
    }
    return reply;
  }

  /** Handles a message. Returns false, having done nothing, if it must wait for a later turn. */
  receive(message: Received, lookup?: LookupResult): boolean {
    // A timer that was read with this one may just have been cancelled or replaced.
    if (message.isTimer ? this.changesOutbox : this.heldSenders?.has(message.from.id)) return false;
    try {
      if (!this.kind.commands[message.op]) throw NO_HANDLER;
      this.apply(this.decideMessage(message, lookup), message.name, finishMessage({ number: message.number }));
    } catch (error) {
      this.fail(message, error);
    }
    return true;
  }

  /** Records that a message's handler failed. The message stays in the outbox with its goods. */
  fail(message: Received, error: unknown): void {
    const { write, parked } = recordFailure(message, error);
    this.writes.push(write);
    if (!parked && !message.isTimer) (this.heldSenders ??= new Set()).add(message.from.id);
    const details = { err: error, op: message.op, actor: this.context.id, message: message.number };
    log.error(details, parked ? 'a message failed, and is parked' : 'a message failed, and will be tried again');
  }

  private decideCall(call: Call, lookup: LookupResult | undefined): Decision<State> {
    try {
      const refusal = this.quota.refusal(call);
      if (refusal) return { reply: refusal };
      return this.decide(call.op, call.input, { name: call.name, call, ...this.context }, lookup);
    } catch (error) {
      return { reply: toProblem(error) };
    }
  }

  /** Throws unless the handler either took the goods exactly once or refused on purpose. */
  private decideMessage({ name, from, op, input, goods, minted }: Received, lookup?: LookupResult): Decision<State> {
    const hasGoods = Object.keys(goods).length > 0;
    let taken = 0;
    const takeGoods = () => (taken++, goods);
    try {
      const decision = this.decide(op, input, { name, from, delivery: { minted, takeGoods }, ...this.context }, lookup);
      if (decision.reply instanceof Problem) throw decision.reply;
      if (hasGoods && taken !== 1) throw new Error(`"${op}" took its goods ${taken} times, and must take them once.`);
      return decision;
    } catch (error) {
      // A refund cannot be refunded, and nor can goods that no actor sent, so refusing either parks it.
      const isStuck = op === REFUND || (hasGoods && from.kind === SERVER);
      if (!(error instanceof Problem) || isTransient(error) || isStuck) throw error;
      const refund = { to: from, op: REFUND, input: { op, input, problem: error.toJSON() }, goods, minted };
      return { reply: error, messages: hasGoods ? [refund] : [] };
    }
  }

  private decide(op: string, input: unknown, context: Context, lookup: LookupResult | undefined): Decision<State> {
    const command = this.kind.commands[op];
    if (!command) throw new Problem('not_found', `A ${this.kind.name} has no command "${op}".`);
    if (lookup && 'error' in lookup) throw lookup.error;
    return command(this.state, input as never, lookup ? { found: lookup.found, ...context } : context);
  }

  /** Applies all of a decision, or throws having applied none. */
  private apply(decision: Decision<State>, name: string | undefined, record: Write | undefined): void {
    const { state = this.state, writes = [], pushes = [], messages = [], committed } = decision;
    const sender = { kind: this.kind.name, name };
    const rows = messages.map((message, index) => writeMessage(sender, message, this.messages.length + index));
    this.state = state;
    for (const write of writes) this.writes.push(write);
    for (const row of rows) this.writes.push(row);
    if (record) this.writes.push(record);
    for (const message of messages) this.messages.push(message);
    for (const push of pushes) this.pushes.push({ seq: this.base.seq + this.pushes.length + 1, ...push });
    if (committed) this.hooks.push(committed);
    if (decision.isSeparable) this.isSeparable = true;
    this.changesOutbox ||= messages.some(({ key }) => key !== undefined);
  }
}
