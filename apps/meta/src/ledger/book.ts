// The only way in which holdings change.
import { type Write, writer } from '#actors';
import { Problem } from '#protocol';

export type AssetKind = 'currency' | 'relic' | 'vessel' | 'item' | 'artifact';

/** Amounts by asset, as in `{"currency:gold": 5}`. */
export type Holdings = Readonly<Record<string, number>>;

export interface Book {
  /** No amount here is zero. */
  readonly holdings: Holdings;
  readonly ledgerLength: number;
}

export interface Cause {
  readonly reason: string;
  readonly reference?: string;
  /** The goods go to or come from another actor, in a message. */
  readonly transfer?: boolean;
}

const insertEntry = writer({
  columns: {
    number: 'int',
    asset: 'text',
    amount: 'bigint',
    balance: 'bigint',
    reason: 'text',
    reference: 'text',
    transfer: 'boolean',
  },
  sql: (source) => `
    INSERT INTO ledger (owner_id, number, asset, amount, balance, reason, reference, transfer, at)
    SELECT *, now() FROM ${source}`,
});

export function assets(kind: AssetKind, amounts: Readonly<Record<string, number>>, sign = 1): Holdings {
  return Object.fromEntries(Object.entries(amounts).map(([id, amount]) => [`${kind}:${id}`, amount * sign]));
}

/** One for each time that an id is listed. */
export function copies(kind: AssetKind, ids: readonly string[]): Holdings {
  const counts: Record<string, number> = {};
  for (const id of ids) counts[`${kind}:${id}`] = (counts[`${kind}:${id}`] ?? 0) + 1;
  return counts;
}

export const held = ({ holdings }: Book, kind: AssetKind, id: string): number => holdings[`${kind}:${id}`] ?? 0;

/** Ids with their amounts, in the order of the ids. */
export function heldOf({ holdings }: Book, kind: AssetKind): [id: string, amount: number][] {
  const owned = Object.keys(holdings).filter((asset) => asset.startsWith(`${kind}:`));
  return owned.sort().map((asset) => [asset.slice(kind.length + 1), holdings[asset] ?? 0]);
}

/** Clients may count on finding gold, even where there is none. */
export const withGold = (amounts: Readonly<Record<string, number>>) => ({ gold: 0, ...amounts });

/** Applies all of the changes, with a ledger row for each, or throws. */
export function post(book: Book, changes: Holdings, cause: Cause): { book: Book; writes: Write[] } {
  const holdings = { ...book.holdings };
  const { reason, reference = null, transfer = false } = cause;
  const writes: Write[] = [];
  for (const [asset, amount] of Object.entries(changes)) {
    if (amount === 0) continue;
    const before = holdings[asset] ?? 0;
    const balance = before + amount;
    if (balance < 0)
      throw new Problem('insufficient_holdings', `This takes ${-amount} of ${asset}; there are ${before}.`);
    if (!Number.isSafeInteger(balance))
      throw new Problem('holdings_full', `There is no room for ${amount} of ${asset}.`);
    if (balance === 0) delete holdings[asset];
    else holdings[asset] = balance;
    const number = book.ledgerLength + writes.length + 1;
    writes.push(insertEntry({ number, asset, amount, balance, reason, reference, transfer }));
  }
  return { book: { holdings, ledgerLength: book.ledgerLength + writes.length }, writes };
}
