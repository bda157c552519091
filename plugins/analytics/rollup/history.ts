// What is kept of each guild, and what it adds to the totals.
import { DAY_MS, own } from '#server';
import type { Fact, Payment } from '../collect/facts.js';
import { EXPERIMENT_DAYS, NO_CURRENCY } from '../contract/views.js';
import { dayOf } from '../days.js';
import { addActiveDay } from './activity.js';
import { modeOf, type Totals } from './totals.js';

/** For so long after a guild joins an experiment, its purchases count for its arm. */
const ATTRIBUTION_MS = 30 * DAY_MS;

/** It is a stored format. */
export interface History {
  /** Those on which it was active, in order. */
  readonly days: number[];
  readonly experiments: Record<string, { arm: string; joinedAt: number }>;
  /** By id. `micros` is what is left after refunds. */
  readonly purchases: Record<string, { at: number } & Pick<Payment, 'sandbox' | 'currency' | 'micros' | 'isRefunded'>>;
}

export const newHistory = (foundedAt: number): History => ({
  days: [dayOf(foundedAt)],
  experiments: {},
  purchases: {},
});

function addPayment({ purchases }: History, { type, at, purchaseId, sandbox, currency, micros, isRefunded }: Payment) {
  const before = own(purchases, purchaseId);
  if (type === 'paid') purchases[purchaseId] = { at, sandbox, currency, micros, isRefunded };
  else if (before)
    purchases[purchaseId] = { ...before, isRefunded, micros: before.micros + (type === 'refunded' ? -micros : micros) };
}

function addFact(totals: Totals, history: History, fact: Fact): void {
  if ('purchaseId' in fact) addPayment(history, fact);
  if (fact.type !== 'visit') return;
  addActiveDay(totals, history.days, dayOf(fact.at));
  for (const [id, arm] of Object.entries(fact.arms)) {
    if (fact.at < (own(history.experiments, id)?.joinedAt ?? Infinity))
      history.experiments[id] = { arm, joinedAt: fact.at };
  }
}

function countPayer(totals: Totals, { purchases }: History, sign: number): void {
  const places = Object.values(purchases).map(({ sandbox, at }) => ({ subject: modeOf(sandbox), day: dayOf(at) }));
  const distinct = new Map(places.map((place) => [`${place.subject} ${place.day}`, place]));
  for (const place of distinct.values()) totals.add('payers', place, sign);
}

function countInArms(totals: Totals, { days, experiments, purchases }: History, sign: number): void {
  const kept = Object.values(purchases).filter(({ sandbox, isRefunded }) => !sandbox && !isRefunded);
  for (const [subject, { arm, joinedAt }] of Object.entries(experiments)) {
    const joining = { subject, day: dayOf(joinedAt), detail: arm };
    totals.add('arm.joined', joining, sign);
    for (const age of EXPERIMENT_DAYS)
      if (days.includes(joining.day + age)) totals.add(`arm.returned.${age}`, joining, sign);

    const spent = new Map<string, number>();
    for (const { at, currency, micros } of kept) {
      if (at >= joinedAt && at < joinedAt + ATTRIBUTION_MS) spent.set(currency, (spent.get(currency) ?? 0) + micros);
    }
    if (spent.size > 0) totals.add('arm.converted', { subject, detail: arm }, sign);
    spent.delete(NO_CURRENCY);
    for (const [currency, micros] of spent) {
      const place = { subject, detail: `${arm} ${currency}` };
      totals.add('arm.payers', place, sign);
      totals.add('arm.micros', place, sign * micros);
      totals.add('arm.microsSquared', place, BigInt(sign) * BigInt(micros) ** 2n);
    }
  }
}

/**
 * A purchase may be stored before the visit by which its guild joined an experiment. So the guild's part of those
 * totals is taken out, and put in again as it follows from the whole history.
 */
export function addFacts(totals: Totals, history: History, facts: readonly Fact[]): void {
  for (const count of [countPayer, countInArms]) count(totals, history, -1);
  for (const fact of facts) addFact(totals, history, fact);
  for (const count of [countPayer, countInArms]) count(totals, history, 1);
}
