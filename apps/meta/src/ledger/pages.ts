import type { api, InputOf, OutputOf } from '#protocol';
import { paged } from '#server';
import type { Database } from '#store';
import { DEBT_PREFIX } from './book.js';

export async function ledgerPage(
  database: Database,
  ownerId: string,
  { before, limit }: InputOf<typeof api.listLedger>,
  onlyAsset?: string,
): Promise<OutputOf<typeof api.listLedger>> {
  const rows = await database.ledgerEntry.findMany({
    where: { ownerId, number: { lt: before }, asset: onlyAsset && { in: [onlyAsset, DEBT_PREFIX + onlyAsset] } },
    orderBy: { number: 'desc' },
    take: limit + 1,
  });
  const [page, next] = paged(rows, limit, ({ number }) => number);
  const entries = page.map(({ number, asset, amount, balance, reason, reference, at }) => ({
    number,
    asset,
    amount: Number(amount),
    balance: Number(balance),
    reason,
    reference,
    at: at.toISOString(),
  }));
  return { entries, next };
}
