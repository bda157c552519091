import type { Database } from '#store';
import { INBOX_PAGE, readInbox } from './outbox.js';
import type { StoredActor } from './stored-actor.js';

/** Applies the stored messages that wait for one actor. */
export class Inbox<State> {
  /** After PostgreSQL rejects a batch of messages, this many are retried one by one, to isolate the bad one. */
  private suspects = 0;

  constructor(
    private readonly actor: StoredActor<State>,
    private readonly database: Database,
  ) {}

  /** Applies waiting messages in one turn, and returns whether more are waiting. */
  async receive(): Promise<boolean> {
    const { actor } = this;
    const inbox = await readInbox(this.database, { kind: actor.kind.name, id: actor.id });
    // A message with a lookup takes a turn alone, as a call does.
    const firstAlone = this.suspects > 0 ? 0 : inbox.findIndex(({ op }) => actor.kind.lookups?.[op]);
    const messages = firstAlone < 0 ? inbox : inbox.slice(0, Math.max(1, firstAlone));
    const [first] = messages;
    this.suspects = Math.min(Math.max(0, this.suspects - 1), inbox.length);
    if (!first) return false;
    actor.name ??= first.name;
    const base = actor.snapshot ?? (await actor.load());
    const lookup = actor.kind.lookups?.[first.op] && (await actor.lookUp(base.state, first, { from: first.from }));
    const turn = actor.beginTurn(base);
    const taken = messages.filter((message) => turn.receive(message, lookup)).length;
    const outcome = await actor.commit(turn);
    if (outcome === 'committed') return taken < inbox.length || inbox.length === INBOX_PAGE;
    if (outcome !== 'rejected' && outcome !== 'timeout') return false;
    if (messages.length > 1) {
      this.suspects = messages.length;
      return true;
    }
    if (outcome === 'rejected' && turn.isSeparable) {
      const separated = actor.beginTurn(await actor.load(), true);
      separated.receive(first, lookup);
      const second = await actor.commit(separated);
      if (second !== 'rejected') return second === 'committed';
    }
    const failure = actor.beginTurn(await actor.load());
    failure.fail(first, actor.rejection);
    return (await actor.commit(failure)) === 'committed';
  }
}
