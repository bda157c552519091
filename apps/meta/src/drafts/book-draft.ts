import type { Address, Write } from '#actors';
import { multiplyGoods } from '#server';
import { type Book, type Cause, type Entry, type Holdings, insertEntry, post } from '../ledger/book.js';
import { countCurrency } from '../ledger/metrics.js';
import { Draft, type EventBus } from './draft.js';

/** The ledger reason for goods that are returned because their message was refused. */
export const RETURNED = 'returned';

/** One plugin's part of a document, as it is stored. */
export interface StoredSlice {
  readonly version: number;
  readonly state: Readonly<Record<string, unknown>>;
}

export interface Documented {
  /** The document's version is zero until it is first stored. */
  readonly document: Book & { readonly version: number };
}

/** A draft of an actor that has a stored document, with holdings and a ledger: a guild or a shared actor. */
export abstract class BookDraft<State extends Documented, Plugins extends EventBus = EventBus> extends Draft<
  State,
  Plugins
> {
  protected abstract store(document: State['document']): Write;

  get document(): State['document'] {
    return this.current.document;
  }

  /** Changes the stored document. Holdings change through `post` alone. */
  update(changes: Partial<Omit<State['document'], keyof Book | 'debts' | 'version' | 'format'>>): void {
    this.replace(changes);
  }

  post(changes: Holdings, cause: Cause): void {
    const { book, entries } = post(this.document, changes, cause, this.now);
    if (entries.length === 0) return;
    this.afterCommit(() => countCurrency(changes, cause));
    this.record(book, entries);
  }

  /** Changes the document together with the ledger rows that account for it. */
  protected record(changes: Partial<State['document']> | Book, entries: readonly Entry[]): void {
    this.replace(changes);
    for (const entry of entries) this.writes.push(insertEntry(entry));
    if (!this.hasListeners('ledger.changed')) return;
    for (const { asset, amount, balance, reason, reference } of entries) {
      this.emit('ledger.changed', { asset, amount, balance, reason, reference });
    }
  }

  /** Adds goods to the holdings, and returns what was added. */
  grant(goods: Holdings, cause: Cause): Holdings {
    this.post(goods, cause);
    return goods;
  }

  pay(price: Holdings, cause: Cause): void {
    this.post(multiplyGoods(price, -1), cause);
  }

  /** Makes a voluntary payment. A guild overrides this to refuse goods that it has in use. */
  giveUp(goods: Holdings, cause: Cause): void {
    this.pay(goods, cause);
  }

  /** Removes goods and sends them with a message. They come back if it is refused. */
  send(to: Address, op: string, input: unknown, goods: Holdings, { reason, reference }: Cause): void {
    this.giveUp(goods, { reason, reference: reference ?? to.name ?? to.id, transfer: true });
    this.messages.push({ to, op, input, goods });
  }

  /** Takes in the goods of the message that is being handled. */
  receive(reason: string, reference = this.context.from?.name ?? this.context.from?.id): Holdings {
    const { delivery } = this.context;
    // A listener can be undone alone, and the goods would be lost with it.
    if (!delivery || this.depth > 0) throw new Error('Only the handler of a message that was sent can receive goods.');
    const goods = delivery.takeGoods();
    return this.grant(goods, { reason, reference, transfer: !delivery.minted });
  }

  protected override finish(): void {
    if (this.document !== this.base.document) this.writes.push(this.store(this.document));
  }

  private replace(changes: object): void {
    const document = { ...this.document, ...changes, version: this.base.document.version + 1 };
    this.current = { ...this.current, document };
  }
}

/** What the runtime sends back with the goods of a refused message. */
export interface Refund {
  readonly op: string;
  readonly input: unknown;
  readonly problem: { readonly code: string };
}

export function takeRefund(draft: BookDraft<Documented>, { op, input, problem }: Refund) {
  return { message: op, input, code: problem.code, goods: draft.receive(RETURNED) };
}
