import type { api, InputOf, OutputOf } from '#protocol';
import { paged } from '#server';
import { type Database, Prisma } from '#store';
import { DEBT_PREFIX } from './book.js';

type Page = OutputOf<typeof api.listLedger>;
type Row = Omit<Page['entries'][number], 'at'> & { at: Date };

/** Newest first. */
export const ledgerRows = (
  database: Database,
  ownerId: string,
  before: number | undefined,
  count: number,
  filter = Prisma.sql`true`,
) => database.query<Row[]>`
  SELECT number, asset, amount::float8, balance::float8, reason, reference, at FROM ledger
  WHERE owner_id = ${ownerId}::uuid AND number < ${before ?? 2 ** 31}::bigint AND ${filter}
  ORDER BY number DESC LIMIT ${count}`;

export async function ledgerPage(
  database: Database,
  ownerId: string,
  { before, limit }: InputOf<typeof api.listLedger>,
  onlyAsset?: string,
): Promise<Page> {
  const filter = onlyAsset ? Prisma.sql`asset IN (${onlyAsset}, ${DEBT_PREFIX + onlyAsset})` : undefined;
  const rows = await ledgerRows(database, ownerId, before, limit + 1, filter);
  const [page, next] = paged(rows, limit, ({ number }) => number);
  return { entries: page.map((row) => ({ ...row, at: row.at.toISOString() })), next };
}
