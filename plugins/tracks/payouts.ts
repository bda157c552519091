// A refunded pass must not leave its rewards with the guild, so what each purchase's lane has paid is on record.
import { type Awarded, type Goods, sumGoods, withId, withoutId } from '#server';
import type { Payout, Season, Writer } from './state.js';

/** This is some 25 passes like the starter's, and leaves room in the state for the largest seasons. */
const KEPT_CHARACTERS = 8192;

export const payoutIdOf = (trackId: string, { period }: Season): string => `${trackId}.${period?.start ?? 0}`;

type Paid = Pick<Awarded, 'rewards' | 'choiceId'>;

export class Payouts {
  private list: readonly Payout[];

  constructor(private readonly guild: Writer) {
    this.list = guild.state.payouts;
  }

  /**
   * A lane has opened. If a refund had closed it, the guild gets back what that took. Its rewards now depend on this
   * purchase or, without one, are the guild's for good.
   */
  open(id: string, purchaseId: string | undefined): void {
    const old = this.find(id);
    if (old?.isRefunded) this.giveBack(old);
    const payout = { goods: {}, choiceIds: [], ...old, id, isRefunded: false };
    this.list = purchaseId ? [...withoutId(this.list, id), { ...payout, purchaseId }] : withoutId(this.list, id);
  }

  /** The pass has gone back among the spare ones, so its refund takes nothing here. */
  remove(id: string): void {
    this.list = withoutId(this.list, id);
  }

  /** Mail and choices may be opened after the refund, and what they give is then taken at once. */
  add(id: string, { rewards, choiceId }: Paid): void {
    const old = this.find(id);
    if (!old) return;
    const choiceIds = choiceId ? [...old.choiceIds, choiceId] : old.choiceIds;
    const payout = { ...old, goods: sumGoods(old.goods, rewards), choiceIds };
    if (payout.isRefunded) this.takeBack(payout, rewards);
    else this.set(payout);
  }

  addPicked(payout: Payout, choiceId: string, rewards: Goods): void {
    this.set({ ...payout, choiceIds: payout.choiceIds.filter((id) => id !== choiceId) });
    this.add(payout.id, { rewards, choiceId: null });
  }

  /** Takes back the rewards of that many of a purchase's seasons, the latest first. */
  refund(purchaseId: string, count: number): void {
    for (const payout of this.latest(purchaseId, false, count)) this.takeBack(payout, payout.goods);
  }

  reverseRefund(purchaseId: string, count: number): void {
    for (const payout of this.latest(purchaseId, true, count)) this.giveBack(payout);
  }

  /** The oldest are dropped first. */
  kept(): Payout[] {
    const kept = [...this.list];
    while (kept.length > 1 && JSON.stringify(kept).length > KEPT_CHARACTERS) kept.shift();
    return kept;
  }

  private find(id: string): Payout | undefined {
    return this.list.find((payout) => payout.id === id);
  }

  private set(payout: Payout): void {
    this.list = withId(this.list, payout);
  }

  private latest(purchaseId: string, isRefunded: boolean, count: number): Payout[] {
    const found = this.list.filter((payout) => payout.purchaseId === purchaseId && payout.isRefunded === isRefunded);
    return found.toReversed().slice(0, count);
  }

  private takeBack(payout: Payout, goods: Goods): void {
    this.guild.revoke(goods, 'tracks.refunded', payout.purchaseId);
    this.set({ ...payout, isRefunded: true });
  }

  private giveBack(payout: Payout): void {
    this.guild.restore(payout.goods, 'tracks.restored', payout.purchaseId);
    this.set({ ...payout, isRefunded: false });
  }
}
