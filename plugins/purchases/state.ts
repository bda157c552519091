import { z } from '#contract';
import { type Guild, type GuildSnapshot, own, type Period, periodAt } from '#server';
import type { PurchasesContract } from './contract/index.js';

export const state = z.object({
  /** It is paid for the stores' test purchases. */
  isTester: z.boolean().default(false),
  count: z.int().default(0),
  /** By product. `inPeriod` is the quantity that was paid in the period which began at `periodStart`. */
  bought: z.record(z.string(), z.object({ quantity: z.int(), inPeriod: z.int(), periodStart: z.number() })).default({}),
});
export type State = z.output<typeof state>;

export type Buyer = Guild<PurchasesContract, State>;
type Reader = Pick<GuildSnapshot<PurchasesContract, State>, 'state'>;

export const ownedOf = ({ state }: Reader, productId: string) => own(state.bought, productId)?.quantity ?? 0;

export function boughtIn({ state }: Reader, productId: string, { start }: Pick<Period, 'start'>): number {
  const bought = own(state.bought, productId);
  return bought?.periodStart === start ? bought.inPeriod : 0;
}

/** Notes that the guild has `after` of a purchase's quantity, in place of `before`. */
export function countPurchase(guild: Buyer, productId: string, paidAt: number, before: number, after: number): void {
  const { calendar } = guild.content.find('products', productId) ?? {};
  const start = periodAt(calendar, guild.now)?.start ?? guild.now;
  const inPeriod = Math.max(0, boughtIn(guild, productId, { start }) + (paidAt >= start ? after - before : 0));
  const bought = { quantity: ownedOf(guild, productId) + after - before, inPeriod, periodStart: start };
  guild.set({
    count: guild.state.count + Math.sign(after) - Math.sign(before),
    bought: { ...guild.state.bought, [productId]: bought },
  });
}
