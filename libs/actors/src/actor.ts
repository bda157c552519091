import pLimit, { type LimitFunction } from 'p-limit';
import { log } from '#platform';
import { Problem } from '#protocol';
import { type StateServices, StoredActor, unavailable } from './stored-actor.js';
import { Inbox } from './inbox.js';
import { type ActorKind, type Call, NotOwner } from './kind.js';
import { type Envelope, Mailbox, MAILBOX_LENGTH, mailboxFull } from './mailbox.js';
import type { ShardClaim } from './ownership/ownership.js';
import { type LookupResult, NEEDS_RECEIPT, type Snapshot } from './turn.js';

const MAX_TRIES = 8;

/** What an actor needs of the process that holds it. */
export interface ActorServices extends StateServices {
  /**
   * Returns the actor that is now in memory for the same address. Throws `NotOwner` if this process no longer owns it.
   */
  current(actor: Actor<unknown>): Actor<unknown>;
  /** A busy actor must not be dropped from memory. */
  setBusy(actor: Actor<unknown>, busy: boolean): void;
}

const UNSTORABLE = new Problem('internal', "The change could not be stored. The cause is in the server's log.");

/** One actor in memory, with the loop that gives its calls and messages their turns. */
export class Actor<State> extends StoredActor<State> {
  private inbox: Inbox<State> | undefined;
  private mailbox: Mailbox | undefined;
  private lastCommand: Promise<unknown> | undefined;
  private running: Promise<void> | undefined;
  private hasMessages = false;
  private inboxWaiters: (() => void)[] = [];
  private lookupQueues: Map<string, LimitFunction> | undefined;

  constructor(
    kind: ActorKind<State>,
    id: string,
    claim: ShardClaim,
    protected override readonly services: ActorServices,
  ) {
    super(kind, id, claim, services);
  }

  /** Returns the committed state, after waiting for the commands that arrived earlier. */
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
          // The actor may have been evicted from memory while the lookup ran.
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

  get shouldEvict(): boolean {
    return !!this.snapshot && !!this.kind.shouldEvict?.(this.snapshot.state);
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
        const hasMore = await (this.inbox ??= new Inbox(this, this.services.database))
          .receive()
          .catch((error: unknown) => log.warn({ err: error }, 'messages must wait'));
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

  /** Runs and commits one turn, and returns the commands that must be tried again. */
  private async answer(envelopes: Envelope[]): Promise<Envelope[]> {
    const base = this.snapshot ?? (await this.load());
    const [first] = envelopes as [Envelope];
    const looksUp = !first.lookedUp && !!this.kind.lookups?.[first.call.op];
    const found = looksUp ? await this.lookUp(base.state, first.call, { call: first.call }) : undefined;
    const receipts = envelopes.some(({ tries }) => tries > 0)
      ? await this.receipts(envelopes.map(({ call }) => call))
      : undefined;
    const turn = this.beginTurn(base, first.wasRejected);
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
}
