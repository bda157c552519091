import type { api, InputOf, OutputOf } from '#protocol';
import type { Database } from '#store';

export async function ledgerPage(
  database: Database,
  ownerId: string,
  { before, limit }: InputOf<typeof api.listLedger>,
): Promise<OutputOf<typeof api.listLedger>> {
  const rows = await database.ledgerEntry.findMany({
    where: { ownerId, number: { lt: before } },
    orderBy: { number: 'desc' },
    take: limit,
  });
  const entries = rows.map(({ number, asset, amount, balance, reason, reference, at }) => ({
    number,
    asset,
    amount: Number(amount),
    balance: Number(balance),
    reason,
    reference,
    at: at.toISOString(),
  }));
  const last = entries.at(-1)?.number ?? 1;
  return { entries, next: last > 1 ? last : null };
}
