import { log, type NumberedPush, toProblem } from '#platform';
import { Problem } from '#protocol';
import type { Database } from '#store';
import type { Committer, Outcome } from './commit/committer.js';
import type { Heads } from './commit/heads.js';
import { serialise } from './commit/writer.js';
import { type ActorKind, type Address, type Call, NotOwner, type Read } from './kind.js';
import { type Envelope, Mailbox } from './mailbox.js';
import { INBOX_PAGE, readInbox, type Received } from './outbox.js';
import type { Ownership, Tenure } from './ownership/ownership.js';
import { findReceipts } from './receipts.js';
import { NEEDS_RECEIPT, type Snapshot, Turn } from './turn.js';

const MOST_TRIES = 8;

/** What an actor needs of the process that holds it. */
export interface Surroundings {
  readonly database: Database;
  readonly committer: Committer;
  readonly heads: Heads;
  readonly ownership: Ownership;
  /** A busy actor must not be dropped from memory. */
  setBusy(actor: Actor<unknown>, busy: boolean): void;
  publish(id: string, pushes: readonly NumberedPush[]): void;
  /** Tells a receiver that a message waits. */
  hint(receiver: Address): void;
}

const unavailable = () => new Problem('unavailable', 'The database did not answer.');
const unstorable = () => new Problem('internal', "The change could not be stored. The cause is in the server's log.");

/** One actor in memory: its committed state, and the loop that takes its turns. */
export class Actor<State> {
  private snapshot: Snapshot<State> | undefined;
  private loading: Promise<Snapshot<State>> | undefined;
  private mailbox: Mailbox | undefined;
  private lastCommand: Promise<unknown> | undefined;
  private hasMessages = false;

  constructor(
    readonly kind: ActorKind<State>,
    readonly id: string,
    readonly tenure: Tenure,
    private readonly around: Surroundings,
  ) {}

  /** Committed state, with every command that arrived earlier. */
  async view(): Promise<Snapshot<State>> {
    if (this.lastCommand) await this.lastCommand.catch(() => {});
    const snapshot = this.snapshot ?? (await this.load());
    if (!this.owned) throw new NotOwner();
    return snapshot;
  }

  command(call: Call): Promise<unknown> {
    return (this.lastCommand = this.wake().post(call, !!this.kind.lookups?.[call.op]));
  }

  checkMessages(): void {
    this.hasMessages = true;
    this.wake();
  }

  get spent(): boolean {
    return !!this.snapshot && !!this.kind.isSpent?.(this.snapshot.state);
  }

  private get owned(): boolean {
    return !this.tenure.ended && this.around.ownership.leased;
  }

  private wake(): Mailbox {
    if (!this.mailbox) {
      const mailbox = (this.mailbox = new Mailbox());
      this.around.setBusy(this as Actor<unknown>, true);
      queueMicrotask(() => void this.run(mailbox));
    }
    return this.mailbox;
  }

  private async run(mailbox: Mailbox): Promise<void> {
    while (this.hasMessages || !mailbox.empty) {
      if (this.hasMessages) {
        this.hasMessages = false;
        await this.receiveMessages().catch((error: unknown) => log.warn({ err: error }, 'messages must wait'));
      }
      const envelopes = mailbox.take();
      if (envelopes.length === 0) continue;
      try {
        mailbox.putBack(await this.answer(envelopes));
      } catch (error) {
        for (const envelope of envelopes) envelope.reject(error);
      }
    }
    this.mailbox = this.lastCommand = undefined;
    this.around.setBusy(this as Actor<unknown>, false);
  }

  /** Takes one turn, and gives the commands that need another. */
  private async answer(envelopes: Envelope[]): Promise<Envelope[]> {
    const base = this.snapshot ?? (await this.load());
    const [first] = envelopes as [Envelope];
    const lookup = this.kind.lookups?.[first.call.op];
    const found = lookup && (await this.lookUp(lookup, base.state, first.call).catch(toProblem));
    const receipts = envelopes.some(({ tries }) => tries > 0) ? await this.receiptsFor(envelopes) : undefined;
    const turn = new Turn(this.kind, this.id, base);
    const replies = envelopes.map(({ call }) => turn.call(call, receipts, found));
    const outcome = replies.includes(NEEDS_RECEIPT) ? this.discard(turn) : await this.commit(turn);
    switch (outcome) {
      case 'committed':
        envelopes.forEach((envelope, index) => {
          const reply = replies[index];
          if (reply instanceof Problem) envelope.reject(reply);
          else envelope.resolve(reply);
        });
        return [];
      case 'lost':
        if (envelopes.filter((envelope) => ++envelope.tries >= MOST_TRIES).length > 0) throw unavailable();
        return envelopes;
      case 'rejected':
        if (envelopes.length === 1 && !(lookup && ++first.tries < MOST_TRIES)) throw unstorable();
        for (const envelope of envelopes) envelope.alone = true;
        return envelopes;
      case 'disowned':
        throw new NotOwner();
      case 'failed':
        throw unavailable();
      case 'unknown':
        throw new Problem('outcome_unknown', 'The database did not answer. Repeat with the same idempotency key.');
    }
  }

  private async receiveMessages(): Promise<void> {
    const messages = await readInbox(this.around.database, { kind: this.kind.name, id: this.id });
    let outcome = await this.receive(messages);
    if (outcome === 'rejected') {
      // Find the one that cannot be stored, and send it back, so that it holds up no other.
      for (const message of messages) {
        outcome = await this.receive([message]);
        if (outcome === 'rejected') outcome = await this.receive([message], unstorable());
        if (outcome !== 'committed') return;
      }
    }
    if (outcome === 'committed' && messages.length === INBOX_PAGE) this.hasMessages = true;
  }

  private async receive(messages: readonly Received[], refusal?: Problem): Promise<Outcome | 'idle'> {
    const turn = new Turn(this.kind, this.id, this.snapshot ?? (await this.load()));
    for (const message of messages) turn.receive(message, refusal);
    return turn.changed ? this.commit(turn) : 'idle';
  }

  private async commit(turn: Turn<State>): Promise<Outcome> {
    if (!turn.changed) return this.owned ? this.finish(turn) : 'disowned';
    const { id, tenure, around } = this;
    const { next, keys } = turn;
    const head = { id, version: next.version, seq: next.seq, keys: keys.length > 0 ? keys : undefined };
    const outcome = this.owned
      ? await around.committer.add({ tenure, head, rows: serialise(id, turn.writes) })
      : 'disowned';
    this.snapshot = outcome === 'committed' ? next : undefined;
    return outcome === 'committed' ? this.finish(turn) : outcome;
  }

  private finish({ hooks, pushes, messages }: Turn<State>): Outcome {
    for (const hook of hooks) hook();
    if (pushes.length > 0) this.around.publish(this.id, pushes);
    for (const { to } of messages) this.around.hint(to);
    return 'committed';
  }

  private discard(turn: Turn<State>): Outcome {
    if (turn.changed) this.snapshot = undefined;
    return 'lost';
  }

  private async lookUp(lookup: Read<State>, state: State, call: Call): Promise<unknown> {
    this.kind.admit?.(state, call);
    return lookup(state, call.input as never, { id: this.id, now: Date.now(), call });
  }

  private receiptsFor(envelopes: Envelope[]) {
    const keys = envelopes.flatMap(({ call }) => call.idempotencyKey ?? []);
    return findReceipts(this.around.database, this.id, keys).catch(logged);
  }

  private load(): Promise<Snapshot<State>> {
    const read = async () => {
      // The version first: should anything change meanwhile, it is stale, and the next commit loses.
      const head = await this.around.heads.add(this.id);
      const state = await this.kind.load(this.id);
      return (this.snapshot = { state, ...head });
    };
    return (this.loading ??= read()
      .catch(logged)
      .finally(() => (this.loading = undefined)));
  }
}

function logged(error: unknown): never {
  log.error({ err: error }, 'an actor could not be read');
  throw unavailable();
}
