import { type Address, type Context, type Decision, type Message, runHooks, type Write } from '#actors';
import type { Push } from '#protocol';
import { type Book, type Cause, type Holdings, post, times } from '../ledger/book.js';
import { countCurrency } from '../ops/activity.js';
import type { Release } from '../releases/release.js';

export interface Documented {
  /** Its version is zero until there is something stored. */
  readonly document: Book & { readonly version: number };
}

/** What one command does to a guild or an alliance. If the command throws, all of it is dropped. */
export abstract class BaseDraft<State extends Documented> {
  readonly writes: Write[] = [];
  readonly pushes: Push[] = [];
  readonly id: string;
  readonly now: number;
  private readonly messages: Message[] = [];
  private readonly hooks: (() => void)[] = [];
  private current: State;

  constructor(
    private readonly base: State,
    readonly context: Context,
    readonly release: Release,
  ) {
    this.current = base;
    this.id = context.id;
    this.now = context.now;
  }

  protected abstract store(document: State['document']): Write;

  get state(): State {
    return this.current;
  }

  get document(): State['document'] {
    return this.current.document;
  }

  /** Changes what is kept in memory. The command itself writes the matching rows. */
  remember(changes: Partial<Omit<State, 'document'>>): void {
    this.current = { ...this.current, ...changes };
  }

  /** Changes the stored document. Holdings change through `post` alone. */
  update(changes: Partial<Omit<State['document'], keyof Book | 'version' | 'format'>>): void {
    this.replace(changes);
  }

  post(changes: Holdings, cause: Cause): void {
    const { book, writes } = post(this.document, changes, cause);
    if (writes.length === 0) return;
    this.replace(book);
    this.afterCommit(() => countCurrency(changes, cause));
    this.writes.push(...writes);
  }

  pay(price: Holdings, cause: Cause): void {
    this.post(times(price, -1), cause);
  }

  tell(to: Address, op: string, input: unknown): void {
    this.messages.push({ to, op, input });
  }

  /** Gives up goods, which travel with a message. If it is refused, they come back. */
  send(to: Address, op: string, goods: Holdings, reason: string, { reference = to.id, input = {} } = {}): void {
    this.pay(goods, { reason, reference, transfer: true });
    this.messages.push({ to, op, input: { reason, ...input }, goods });
  }

  /** Takes in the goods of the message that is being handled. */
  receive(reason: string, reference = this.context.from?.id): Holdings {
    const { delivery } = this.context;
    const goods = delivery?.takeGoods() ?? {};
    this.post(goods, { reason, reference, transfer: !delivery?.minted });
    return goods;
  }

  /** For caches and hints only: after a crash it may never run. */
  afterCommit(hook: () => void): void {
    this.hooks.push(hook);
  }

  decide(reply: unknown): Decision<State> {
    const { current: state, writes, pushes, messages, hooks } = this;
    if (state.document !== this.base.document) writes.push(this.store(state.document));
    return { reply, state, writes, pushes, messages, committed: () => runHooks(hooks) };
  }

  private replace(changes: object): void {
    const document = { ...this.document, ...changes, version: this.base.document.version + 1 };
    this.current = { ...this.current, document };
  }
}
