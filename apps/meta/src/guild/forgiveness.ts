// What an operator has forgiven was never taken from the guild, so undoing that revocation must not give it back.
import { leastGoods, subtractGoods, sumGoods, withId } from '#server';
import type { Holdings } from '../ledger/book.js';
import type { GuildDraft } from './draft.js';

const SOURCES_KEPT = 20;

const sourceOf = ({ document }: GuildDraft, id: string) => document.debtSources.find((source) => source.id === id);

export function noteDebt(draft: GuildDraft, id: string, goods: Holdings): void {
  if (Object.keys(goods).length === 0) return;
  const { owed = {}, forgiven = {} } = sourceOf(draft, id) ?? {};
  const sources = withId(draft.document.debtSources, { id, owed: sumGoods(owed, goods), forgiven });
  draft.update({ debtSources: sources.slice(-SOURCES_KEPT) });
}

/** Income settles the oldest debts first, so those that are left to forgive are the newest. */
export function noteForgiven(draft: GuildDraft, goods: Holdings): void {
  let left = goods;
  const sources = draft.document.debtSources.toReversed().map(({ id, owed, forgiven }) => {
    const part = leastGoods(owed, left);
    left = subtractGoods(left, part);
    return { id, owed: subtractGoods(owed, part), forgiven: sumGoods(forgiven, part) };
  });
  draft.update({ debtSources: sources.toReversed() });
}

/** Returns these goods minus what was forgiven, and records that they are no longer owed. */
export function lessForgiven(draft: GuildDraft, id: string, goods: Holdings): Holdings {
  const source = sourceOf(draft, id);
  if (!source) return goods;
  const restored = subtractGoods(goods, source.forgiven);
  const left = { id, owed: subtractGoods(source.owed, restored), forgiven: subtractGoods(source.forgiven, goods) };
  draft.update({ debtSources: withId(draft.document.debtSources, left) });
  return restored;
}
