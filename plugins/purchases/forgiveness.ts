// What an operator has forgiven was never taken from the guild, so a refund's reversal must not give it back.
import { type Goods, leastGoods, subtractGoods, sumGoods, withId } from '#server';
import type { Buyer } from './state.js';

const REMEMBERED_DEBTS = 20;

const debtOf = ({ state }: Buyer, id: string) =>
  state.debts.find((debt) => debt.id === id) ?? { id, owed: {}, forgiven: {} };

export function noteDebt(guild: Buyer, purchaseId: string, owed: Goods): void {
  if (Object.keys(owed).length === 0) return;
  const debt = debtOf(guild, purchaseId);
  guild.set({
    debts: withId(guild.state.debts, { ...debt, owed: sumGoods(debt.owed, owed) }).slice(-REMEMBERED_DEBTS),
  });
}

/** Income settles the oldest debts first, so those that are left to forgive are the newest. */
export function noteForgiven(guild: Buyer, { goods }: { goods: Goods }): void {
  if (guild.state.debts.length === 0) return;
  let left = goods;
  const debts = guild.state.debts.toReversed().map(({ id, owed, forgiven }) => {
    const part = leastGoods(owed, left);
    left = subtractGoods(left, part);
    return { id, owed: subtractGoods(owed, part), forgiven: sumGoods(forgiven, part) };
  });
  guild.set({ debts: debts.toReversed() });
}

/** Gives the part of these goods that a reversal restores, and notes that they are no longer owed. */
export function lessForgiven(guild: Buyer, purchaseId: string, goods: Goods): Goods {
  const debt = guild.state.debts.find(({ id }) => id === purchaseId);
  if (!debt) return goods;
  const restored = subtractGoods(goods, debt.forgiven);
  const left = { ...debt, owed: subtractGoods(debt.owed, restored), forgiven: subtractGoods(debt.forgiven, goods) };
  guild.set({ debts: withId(guild.state.debts, left) });
  return restored;
}
