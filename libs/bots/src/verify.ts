// Compares what the server now says with what it acknowledged earlier.
import { deepStrictEqual, ok } from 'node:assert';
import { type Guildhall, LIMITS } from '#client';
import { spent } from '#server';
import { type Journal, Totals } from './journal.js';

const PAGE = { limit: LIMITS.pageSize };

/** Every battle was stored once. What each cost and paid is then due in the ledger. */
async function verifyBattles(
  game: Guildhall,
  { battleIds, afterBattleId }: Journal,
  due: Totals,
  refundedIds: readonly string[],
): Promise<void> {
  const stored: string[] = [];
  for await (const { id, status, cost, rewards } of game.items('battles.list', PAGE)) {
    if (id === afterBattleId) break;
    stored.push(id);
    const isRefunded = refundedIds.includes(id);
    ok(status === (isRefunded ? 'failed' : 'done'), `Battle ${id} is ${status}.`);
    due.add('battle.refund', isRefunded ? cost : {});
    due.add('battle.cost', spent(cost));
    due.add('battle.reward', rewards);
  }
  deepStrictEqual(stored.sort(), battleIds.toSorted());
}

/** Reasons that no call of the bot gives, such as refills and gifts, are left to the audit. */
async function verifyLedger(game: Guildhall, { afterEntry }: Journal, due: Totals): Promise<void> {
  const booked = new Totals();
  for (const reason of due.byReason.keys()) booked.add(reason);
  for await (const { number, reason, asset, amount, balance } of game.items('guild.ledger', PAGE)) {
    if (number <= afterEntry) break;
    ok(balance >= 0, `The balance of ${asset} fell to ${balance}.`);
    if (due.byReason.has(reason)) booked.add(reason, { [asset]: amount });
  }
  deepStrictEqual(booked.byReason, due.byReason);
}

/** Throws unless each acknowledged change is there, once, and exactly the battles in `refundedIds` have failed. */
export async function verify(game: Guildhall, journal: Journal, refundedIds: readonly string[] = []): Promise<void> {
  for (const [key, save] of journal.saves) deepStrictEqual(await game.call('saves.get', { key }), { key, ...save });
  const due = new Totals();
  for (const [reason, sums] of journal.goods.byReason) due.add(reason, Object.fromEntries(sums));
  await verifyBattles(game, journal, due, refundedIds);
  await verifyLedger(game, journal, due);
}
