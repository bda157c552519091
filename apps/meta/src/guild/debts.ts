// What a revocation could not take can stay as a debt, which the guild's later income of that asset settles.
import { leastGoods, multiplyGoods, subtractGoods } from '#server';
import type { Cause, Holdings } from '../ledger/book.js';
import type { GuildDraft } from './draft.js';
import { lessForgiven, noteDebt } from './forgiveness.js';
import { revoke, takeable, takeGoods } from './revocation.js';

export const SETTLED = { reason: 'debt.settled' };

/** Takes as much as the guild has, and records the rest as a debt. */
export function revokeWithDebt(draft: GuildDraft, goods: Holdings, cause: Cause): { taken: Holdings; owed: Holdings } {
  const taken = revoke(draft, goods, cause);
  const owed = subtractGoods(goods, taken);
  draft.postDebts(owed, cause);
  noteDebt(draft, cause.reference ?? cause.reason, owed);
  return { taken, owed };
}

export function settleDebts(draft: GuildDraft): void {
  // This runs for every command, and almost no guild owes anything.
  if (Object.keys(draft.document.debts).length === 0) return;
  const { debts, holdings } = draft.document;
  const goods = takeable(draft, leastGoods(debts, holdings));
  if (Object.keys(goods).length === 0) return;
  takeGoods(draft, goods, SETTLED);
  draft.postDebts(multiplyGoods(goods, -1), SETTLED);
  draft.pushes.push({ event: 'debt.settled', data: { goods } });
}

/** Cancels the debts for these goods, up to the given amounts, and returns what was cancelled. */
export function cancelDebts(draft: GuildDraft, goods: Holdings, cause: Cause): Holdings {
  draft.postRefills(goods);
  const cancelled = leastGoods(goods, draft.document.debts);
  draft.postDebts(multiplyGoods(cancelled, -1), cause);
  return cancelled;
}

/** Undoes a revocation. The debt goes first, so that a vessel which is owed but still held does not come a second time. */
export function restore(draft: GuildDraft, revoked: Holdings, cause: Cause): void {
  const goods = lessForgiven(draft, cause.reference ?? cause.reason, revoked);
  draft.grant(subtractGoods(goods, cancelDebts(draft, goods, cause)), cause);
}
