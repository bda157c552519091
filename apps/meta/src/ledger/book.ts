// The only way in which holdings change.
import { writer } from '#actors';
import { Problem } from '#protocol';
import { own, sumGoods } from '#server';

export type AssetKind = 'relic' | 'vessel' | 'item' | 'artifact' | 'guildmaster';

/** Amounts by asset, as in `{"gold": 5, "relic:iron-pike": 1}`. */
export type Holdings = Readonly<Record<string, number>>;

/** In the ledger, what a guild owes of an asset is an asset of its own, such as `debt:gems`. */
export const DEBT_PREFIX = 'debt:';

export interface Book {
  /** No amount here is zero. */
  readonly holdings: Holdings;
  readonly ledgerLength: number;
}

export interface Cause {
  readonly reason: string;
  readonly reference?: string | undefined;
  /** The goods go to or come from another actor, in a message. */
  readonly transfer?: boolean;
}

export interface Entry {
  readonly number: number;
  readonly asset: string;
  readonly amount: number;
  readonly balance: number;
  readonly reason: string;
  readonly reference: string | null;
  readonly transfer: boolean;
  readonly at: number;
}

export const insertEntry = writer<Entry>({
  columns: {
    number: 'int',
    asset: 'text',
    amount: 'bigint',
    balance: 'bigint',
    reason: 'text',
    reference: 'text',
    transfer: 'boolean',
    at: 'float8',
  },
  storedBytes: () => 200,
  sql: (source) => `
    INSERT INTO ledger (owner_id, number, asset, amount, balance, reason, reference, transfer, at)
    SELECT actor, number, asset, amount, balance, reason, reference, transfer, to_timestamp(at / 1000) FROM ${source}`,
});

/** Returns holdings with one copy for each occurrence of an id. */
export const copies = (kind: AssetKind, ids: readonly string[]): Holdings =>
  sumGoods(...ids.map((id) => ({ [`${kind}:${id}`]: 1 })));

export const held = ({ holdings }: Book, asset: string): number => own(holdings, asset) ?? 0;

/** Returns the held ids of one kind with their amounts, sorted by id. */
export function heldOf({ holdings }: Book, kind: AssetKind): [id: string, amount: number][] {
  const owned = Object.keys(holdings).filter((asset) => asset.startsWith(`${kind}:`));
  return owned.sort().map((asset) => [asset.slice(kind.length + 1), holdings[asset] ?? 0]);
}

/** Applies all of the changes, with a ledger row for each, or throws. */
export function post(book: Book, changes: Holdings, cause: Cause, at: number): { book: Book; entries: Entry[] } {
  const holdings = { ...book.holdings };
  const { reason, reference = null, transfer = false } = cause;
  const entries: Entry[] = [];
  for (const [asset, amount] of Object.entries(changes)) {
    if (amount === 0) continue;
    const before = held(book, asset);
    const balance = before + amount;
    if (balance < 0)
      throw new Problem('insufficient_holdings', `This takes ${-amount} of ${asset}; there are ${before}.`);
    if (!Number.isSafeInteger(balance))
      throw new Problem('holdings_full', `There is no room for ${amount} of ${asset}.`);
    if (balance === 0) delete holdings[asset];
    else holdings[asset] = balance;
    const number = book.ledgerLength + entries.length + 1;
    entries.push({ number, asset, amount, balance, reason, reference, transfer, at });
  }
  return { book: { holdings, ledgerLength: book.ledgerLength + entries.length }, entries };
}
