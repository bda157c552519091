import { isDeepStrictEqual } from 'node:util';
import { Problem } from '#protocol';
import { admin } from '#protocol/admin';
import type { Database } from '#store';
import { settleDebts } from '../guild/debts.js';
import { commandWithLookup, type Handler } from '../guild/handlers.js';
import { writeEntry } from '../drafts/collections.js';
import { award, roll } from '../rewards/prizes.js';
import { claimReference, findUniqueOwner } from './unique-grants.js';

const GRANT = 'operator.grant';
/** What was asked for under each reference, where loot, a choice or a duplicate keeps the ledger from showing it. */
const REQUESTS = 'operator.grants';

async function findRequest(database: Database, ownerId: string, key: string | undefined): Promise<unknown> {
  if (key === undefined) return undefined;
  const [entry, rows] = await Promise.all([
    database.collectionEntry.findFirst({ where: { ownerId, collection: REQUESTS, key } }),
    // The reason is spelled out so that the partial index applies.
    database.query<{ asset: string; amount: number }[]>`
      SELECT asset, amount::float8 FROM ledger
      WHERE owner_id = ${ownerId}::uuid AND reference = ${key} AND reason = 'operator.grant'`,
  ]);
  if (entry || rows.length === 0) return entry?.value;
  return { goods: Object.fromEntries(rows.map(({ asset, amount }) => [asset, amount])) };
}

export const grantHandler = (database: Database): Handler =>
  commandWithLookup(
    admin.grant,
    ({ id }, { reference }) =>
      Promise.all([findRequest(database, id, reference), findUniqueOwner(database, reference)]),
    (draft, { goods = {}, lootTableId, choiceTableId, reference, unique = false }, [earlier, ownerId]) => {
      const request = { goods, ...(lootTableId && { lootTableId }), ...(choiceTableId && { choiceTableId }) };
      if (isDeepStrictEqual(request, { goods: {} })) {
        throw new Problem('invalid_input', 'A grant needs "goods", a "lootTableId" or a "choiceTableId".');
      }
      // A repeat stays one, even if another guild has since been granted the reference as a unique one.
      if (earlier === undefined || unique) claimReference(draft, { reference, unique }, ownerId);
      if (earlier !== undefined) {
        if (isDeepStrictEqual(earlier, request)) return { holdings: draft.document.holdings, repeated: true };
        throw new Problem('idempotency_key_reused', `The reference "${reference}" was used for other goods.`);
      }
      draft.release.requireGoods(goods);
      const prize = roll(draft, { rewards: goods, lootTableId, choiceTableId });
      const { rewards } = award(draft, [prize], { reason: GRANT, reference });
      const differs = !isDeepStrictEqual(request, { goods: rewards });
      if (differs && reference !== undefined) {
        draft.writes.push(writeEntry({ collection: REQUESTS, key: reference, value: JSON.stringify(request) }));
      }
      draft.pushes.push({ event: 'goods.received', data: { goods: rewards, reason: GRANT } });
      const given = differs && { given: rewards };
      draft.audit({ target: draft.id, details: { ...request, ...given, reference, ...(unique && { unique }) } });
      settleDebts(draft);
      return { holdings: draft.document.holdings, repeated: false, ...given };
    },
  );
