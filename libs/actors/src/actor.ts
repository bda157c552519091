import pLimit, { type LimitFunction } from 'p-limit';
import { log, now, type NumberedPush } from '#platform';
import { Problem } from '#protocol';
import type { Database } from '#store';
import type { Commit, Committer, Outcome } from './commit/committer.js';
import type { VersionReader } from './commit/version-reader.js';
import { serialise } from './commit/writer.js';
import { runHooks } from './hooks.js';
import { type ActorKind, type Address, type Call, type Context, NotOwner } from './kind.js';
import { type Envelope, Mailbox, MAILBOX_LENGTH, mailboxFull } from './mailbox.js';
import { INBOX_PAGE, readInbox } from './outbox.js';
import type { Ownership, ShardClaim } from './ownership/ownership.js';
import { findReceipts } from './receipts.js';
import type { StorageQuota } from './storage-quota.js';
import { type LookupResult, NEEDS_RECEIPT, type Snapshot, Turn } from './turn.js';

const MAX_TRIES = 8;

/** What an actor needs of the process that holds it. */
export interface ActorServices {
  readonly database: Database;
  readonly committer: Committer;
  readonly versions: VersionReader;
  readonly ownership: Ownership;
  readonly quota: StorageQuota;
  /** The actor that now stands for the same address. Throws `NotOwner` if there is none. */
  current(actor: Actor<unknown>): Actor<unknown>;
  /** A busy actor must not be dropped from memory. */
  setBusy(actor: Actor<unknown>, busy: boolean): void;
  publish(id: string, pushes: readonly NumberedPush[]): void;
  /** Tells a receiver that a message waits. */
  hint(receiver: Address): void;
}

const unavailable = () => new Problem('unavailable', 'The database did not answer.');
const UNSTORABLE = new Problem('internal', "The change could not be stored. The cause is in the server's log.");

/** One actor in memory: its committed state, and the loop that takes its turns. */
export class Actor<State> {
  /** A named actor learns its name from its first call or message. */
  name: string | undefined;
  private snapshot: Snapshot<State> | undefined;
  private loading: Promise<Snapshot<State>> | undefined;
  private mailbox: Mailbox | undefined;
  private lastCommand: Promise<unknown> | undefined;
  private running: Promise<void> | undefined;
  private hasMessages = false;
  private inboxWaiters: (() => void)[] = [];
  private lookupQueues: Map<string, LimitFunction> | undefined;
  /** After PostgreSQL rejects a batch of messages, this many are retried one by one, to isolate the bad one. */
  private suspects = 0;
  /** Why the last commit was rejected. */
  private rejection: unknown;

  constructor(
    readonly kind: ActorKind<State>,
    readonly id: string,
    readonly claim: ShardClaim,
    private readonly services: ActorServices,
  ) {}

  /** Committed state, with every command that arrived earlier. */
  async view(): Promise<Snapshot<State>> {
    if (this.lastCommand) await this.lastCommand.catch(() => {});
    const snapshot = this.snapshot ?? (await this.load());
    if (!this.owned) throw new NotOwner();
    return snapshot;
  }

  command(call: Call): Promise<unknown> {
    const name = this.kind.lookupQueues?.[call.op];
    if (name === undefined) return (this.lastCommand = this.wake().post(call, !!this.kind.lookups?.[call.op]));
    const queue = (this.lookupQueues ??= new Map()).get(name) ?? pLimit(1);
    this.lookupQueues.set(name, queue);
    if (queue.pendingCount >= MAILBOX_LENGTH) throw mailboxFull();
    return queue(async () => {
      for (let tries = 1; ; tries++) {
        const lookedUp = await this.lookUp((await this.view()).state, call, { call });
        try {
          // It may have been dropped from memory while its lookup ran.
          return await this.services.current(this as Actor<unknown>).post(call, lookedUp);
        } catch (error) {
          if (error !== UNSTORABLE || tries === MAX_TRIES) throw error;
        }
      }
    });
  }

  post(call: Call, lookedUp: LookupResult | undefined): Promise<unknown> {
    return (this.lastCommand = this.wake().post(call, false, lookedUp));
  }

  /** Resolves when the actor has nothing left to do. */
  checkMessages(): Promise<void> | undefined {
    this.hasMessages = true;
    this.wake();
    return this.running;
  }

  /** Resolves when the messages that are waiting now have had their turn. */
  takeMessages(): Promise<void> {
    void this.checkMessages();
    return new Promise((resolve) => this.inboxWaiters.push(resolve));
  }

  get spent(): boolean {
    return !!this.snapshot && !!this.kind.isSpent?.(this.snapshot.state);
  }

  private get owned(): boolean {
    return !this.claim.ended && this.services.ownership.leased;
  }

  private wake(): Mailbox {
    if (!this.mailbox) {
      const mailbox = (this.mailbox = new Mailbox());
      this.services.setBusy(this as Actor<unknown>, true);
      this.running = Promise.resolve(mailbox).then((posted) => this.run(posted));
    }
    return this.mailbox;
  }

  private async run(mailbox: Mailbox): Promise<void> {
    while (this.hasMessages || !mailbox.empty) {
      if (this.hasMessages) {
        this.hasMessages = false;
        const waiters = this.inboxWaiters.splice(0);
        const hasMore = await this.receiveMessages().catch((error: unknown) =>
          log.warn({ err: error }, 'messages must wait'),
        );
        if (hasMore) [this.hasMessages, this.inboxWaiters] = [true, [...waiters, ...this.inboxWaiters]];
        else for (const resolve of waiters) resolve();
      }
      const envelopes = mailbox.take();
      if (envelopes.length === 0) continue;
      try {
        mailbox.putBack(await this.answer(envelopes));
      } catch (error) {
        for (const envelope of envelopes) envelope.reject(error);
      }
    }
    this.mailbox = this.lastCommand = this.running = undefined;
    this.services.setBusy(this as Actor<unknown>, false);
  }

  /** Takes one turn, and gives the commands that need another. */
  private async answer(envelopes: Envelope[]): Promise<Envelope[]> {
    const base = this.snapshot ?? (await this.load());
    const [first] = envelopes as [Envelope];
    const looksUp = !first.lookedUp && !!this.kind.lookups?.[first.call.op];
    const found = looksUp ? await this.lookUp(base.state, first.call, { call: first.call }) : undefined;
    const receipts = envelopes.some(({ tries }) => tries > 0) ? await this.receiptsFor(envelopes) : undefined;
    const turn = new Turn(this.kind, this.id, base, this.services.quota, first.wasRejected);
    const replies = envelopes.map(({ call, lookedUp }) => turn.call(call, receipts, lookedUp ?? found));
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
        if (envelopes.filter((envelope) => ++envelope.tries >= MAX_TRIES).length > 0) throw unavailable();
        return envelopes;
      case 'rejected':
      case 'timeout':
        if (envelopes.length === 1 && outcome === 'timeout') throw unavailable();
        if (envelopes.length === 1 && !(looksUp && ++first.tries < MAX_TRIES)) {
          if (!turn.isSeparable || first.wasRejected) throw UNSTORABLE;
          first.wasRejected = true;
        }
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

  /** Takes one turn, and gives whether more messages wait. */
  private async receiveMessages(): Promise<boolean> {
    const inbox = await readInbox(this.services.database, { kind: this.kind.name, id: this.id });
    // A message with a lookup takes a turn alone, as a call does.
    const firstAlone = this.suspects > 0 ? 0 : inbox.findIndex(({ op }) => this.kind.lookups?.[op]);
    const messages = firstAlone < 0 ? inbox : inbox.slice(0, Math.max(1, firstAlone));
    const [first] = messages;
    this.suspects = Math.min(Math.max(0, this.suspects - 1), inbox.length);
    if (!first) return false;
    this.name ??= first.name;
    const base = this.snapshot ?? (await this.load());
    const lookup = this.kind.lookups?.[first.op] && (await this.lookUp(base.state, first, { from: first.from }));
    const turn = new Turn(this.kind, this.id, base, this.services.quota);
    const taken = messages.filter((message) => turn.receive(message, lookup)).length;
    const outcome = await this.commit(turn);
    if (outcome === 'committed') return taken < inbox.length || inbox.length === INBOX_PAGE;
    if (outcome !== 'rejected' && outcome !== 'timeout') return false;
    if (messages.length > 1) {
      this.suspects = messages.length;
      return true;
    }
    if (outcome === 'rejected' && turn.isSeparable) {
      const separated = new Turn(this.kind, this.id, await this.load(), this.services.quota, true);
      separated.receive(first, lookup);
      const second = await this.commit(separated);
      if (second !== 'rejected') return second === 'committed';
    }
    const failure = new Turn(this.kind, this.id, await this.load(), this.services.quota);
    failure.fail(first, this.rejection);
    return (await this.commit(failure)) === 'committed';
  }

  private async commit(turn: Turn<State>): Promise<Outcome> {
    if (!this.owned) {
      this.discard(turn);
      return 'disowned';
    }
    if (!turn.changed) return this.finish(turn);
    const { id, claim } = this;
    const { next, keys } = turn;
    const head = { id, version: next.version, seq: next.seq, keys: keys.length > 0 ? keys : undefined };
    let outcome: Outcome = 'rejected';
    try {
      const commit: Commit = { claim, head, rows: serialise(id, turn.writes) };
      outcome = await this.services.committer.add(commit);
      this.rejection = commit.error;
    } catch (error) {
      log.error({ err: (this.rejection = error) }, "a turn's rows cannot be written as text");
    }
    this.snapshot = outcome === 'committed' ? next : undefined;
    return outcome === 'committed' ? this.finish(turn) : outcome;
  }

  private finish({ hooks, pushes, messages }: Turn<State>): Outcome {
    if (pushes.length > 0) hooks.push(() => this.services.publish(this.id, pushes));
    runHooks(hooks);
    for (const { to, dueAt = 0, error, cancels } of messages)
      if (dueAt <= now() && !error && !cancels) this.services.hint(to);
    return 'committed';
  }

  private discard(turn: Turn<State>): Outcome {
    if (turn.changed) this.snapshot = undefined;
    return 'lost';
  }

  private async lookUp(
    state: State,
    { op, input, name }: Pick<Call, 'op' | 'input' | 'name'>,
    origin: Pick<Context, 'call' | 'from'>,
  ): Promise<LookupResult> {
    try {
      if (origin.call) this.kind.admit?.(state, origin.call);
      return {
        found: await this.kind.lookups?.[op]?.(state, input as never, { id: this.id, name, now: now(), ...origin }),
      };
    } catch (error) {
      return { error };
    }
  }

  private receiptsFor(envelopes: Envelope[]) {
    const keys = envelopes.flatMap(({ call }) => call.idempotencyKey ?? []);
    return findReceipts(this.services.database, this.id, keys).catch(logged);
  }

  private load(): Promise<Snapshot<State>> {
    const read = async () => {
      // Read the version before the state. If a write lands in between, the version is stale and the next commit is
      // refused.
      const head = await this.services.versions.add(this.id);
      const state = await this.kind.load(this.id, this.name);
      return (this.snapshot = { state, ...head });
    };
    return (this.loading ??= read()
      .catch(logged)
      .finally(() => (this.loading = undefined)));
  }
}

/** A kind may refuse an id as it loads it. Anything else is a fault. */
function logged(error: unknown): never {
  if (error instanceof Problem) throw error;
  log.error({ err: error }, 'an actor could not be read');
  throw unavailable();
}
