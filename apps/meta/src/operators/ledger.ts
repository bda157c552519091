import { Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { own } from '#server';
import type { Database } from '#store';
import { ledgerPage } from '../ledger/pages.js';
import { type Handler, query } from './context.js';

/** The action in the audit log behind each of the ledger's reasons. */
const ACTIONS: Record<string, string> = {
  'operator.grant': 'grants.grant',
  'operator.revoke': 'grants.revoke',
  'operator.forgive': 'grants.forgive',
};

/** One commit may hold two operators' revocations, and then both are named. */
const joined = (rows: readonly { operator: string; reason: string }[], field: 'operator' | 'reason') =>
  [...new Set(rows.map((row) => row[field]))].join('; ') || null;

export const ledger = (database: Database): Handler =>
  query(admin.listLedger, async (_, { ownerId, asset, cursor, limit }) => {
    const owners = await database.query<unknown[]>`
      SELECT FROM guilds WHERE id = ${ownerId}::uuid UNION ALL SELECT FROM shared_actors WHERE id = ${ownerId}::uuid`;
    if (owners.length === 0) throw new Problem('not_found', `There is no guild or alliance ${ownerId}.`);
    const before = cursor === undefined ? undefined : +cursor;
    const { entries, next } = await ledgerPage(database, ownerId, { before, limit }, asset);
    // A command gives its rows of the ledger and of the audit log the same time.
    const times = entries.filter(({ reason }) => own(ACTIONS, reason)).map(({ at }) => at);
    const audited =
      times.length === 0 ? [] : await database.auditEntry.findMany({ where: { target: ownerId, at: { in: times } } });
    const items = entries.map((entry) => {
      const causes = audited.filter(
        ({ at, action }) => at.toISOString() === entry.at && action === own(ACTIONS, entry.reason),
      );
      return { ...entry, operator: joined(causes, 'operator'), operatorReason: joined(causes, 'reason') };
    });
    return { items, next: next?.toString() ?? null };
  });
