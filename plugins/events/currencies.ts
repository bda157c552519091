// A guild that gains an event's currency sets a lazy timer for the period's end, so the end itself costs no write.
import { z } from '#contract';
import {
  type Content,
  groupBy,
  type Guild,
  multiplyGoods,
  nextPeriod,
  type OverlayView,
  own,
  periodAt,
  periodBefore,
} from '#server';
import type { Terms } from './contract/content.js';
import type { Contract } from './contract/index.js';

export const state = z.object({
  /** Coins that were too few to convert. They count towards the next conversion, so that none is lost. */
  remainders: z.record(z.string(), z.int()).default({}),
});

type Holder = Guild<Contract, z.output<typeof state>>;

/** The timer keeps the terms, in case a release drops the event before the guild comes back. */
interface Expiry {
  readonly eventId: string;
  readonly terms: Terms;
}

interface Owner extends Expiry {
  readonly overlay: OverlayView;
}

/** Several overlays may share a currency, as an event's arms or its reruns do. */
export function ownersByCurrency(content: Content<Contract>): Map<string, Owner[]> {
  const owners = content
    .addedByOverlays('events')
    .flatMap(({ entry, overlay }) => entry.currencies.map((terms) => ({ eventId: entry.id, terms, overlay })));
  return groupBy(owners, ({ terms }) => terms.id);
}

/** The currency's events whose condition the guild meets or, if it meets none, all of them. */
function ownersFor(guild: Holder, currencyId: string): Owner[] {
  const all = guild.content.derived(ownersByCurrency).get(currencyId) ?? [];
  const met = all.length > 1 ? all.filter(({ overlay }) => guild.meets(overlay.requires)) : all;
  return met.length > 0 ? met : all;
}

/** The owner for which `endOf` gives the latest time, with that time. */
const latest = (owners: readonly Owner[], endOf: (calendar: OverlayView['calendar']) => number | undefined) =>
  owners
    .flatMap((owner) => {
      const end = endOf(owner.overlay.calendar);
      return end === undefined ? [] : [{ owner, end }];
    })
    .sort((a, b) => b.end - a.end)[0];

const without = <Value>(record: Readonly<Record<string, Value>>, key: string) =>
  Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));

/** `earnedAt` is a moment of the period that the coins belong to. */
function expireAt(guild: Holder, { eventId, terms }: Expiry, earnedAt: number, end: number): void {
  guild.schedule('expire', { eventId, terms, earnedAt }, end, { key: terms.id, lazy: true, orOnRelease: true });
}

function settle(guild: Holder, { eventId, terms: { id: currencyId, atEnd, every, into = {} } }: Expiry): void {
  const amount = own(guild.holdings, currencyId) ?? 0;
  if (atEnd === 'keep' || amount === 0) return;
  const reason = atEnd === 'remove' ? 'event.removed' : 'event.converted';
  guild.pay({ [currencyId]: amount }, reason, eventId);
  const coins = amount + (own(guild.state.remainders, currencyId) ?? 0);
  const rewards = coins < every ? {} : multiplyGoods(into, Math.floor(coins / every));
  guild.grant(rewards, reason, eventId, { allowRetired: true });
  const remainder = coins % every;
  guild.set({
    remainders: { ...without(guild.state.remainders, currencyId), ...(remainder && { [currencyId]: remainder }) },
  });
  guild.emit('events.currencyExpired', { eventId, currencyId, amount, rewards });
  guild.push('events.currencyExpired', { eventId, currencyId, amount, rewards });
}

const lastEnded = ({ now }: Holder, owners: readonly Owner[]) =>
  latest(owners, (calendar) => periodBefore(calendar, { start: now })?.end);

/**
 * Schedules the expiry of a currency that the guild has gained. Coins gained between two periods expire at once, and
 * those gained before the first period at its end.
 */
export function gained(guild: Holder, currencyId: string): void {
  const { now } = guild;
  const owners = ownersFor(guild, currencyId);
  const open = latest(owners, (calendar) => periodAt(calendar, now)?.end);
  if (open) return expireAt(guild, open.owner, now, open.end);
  const past = lastEnded(guild, owners);
  if (past) return settle(guild, past.owner);
  for (const owner of owners) {
    const first = nextPeriod(owner.overlay.calendar, now);
    if (first) return expireAt(guild, owner, first.start, first.end);
  }
}

/** It also runs after a release, which may have moved the period or changed the terms. */
export function expire(guild: Holder, { earnedAt, ...kept }: Expiry & { earnedAt: number }): void {
  const { id } = kept.terms;
  const owners = ownersFor(guild, id);
  const period = latest(owners, (calendar) => periodAt(calendar, earnedAt)?.end);
  if (period && period.end > guild.now) return expireAt(guild, period.owner, earnedAt, period.end);
  if (owners.length > 0 && !lastEnded(guild, owners)) return gained(guild, id);
  const all = guild.content.derived(ownersByCurrency).get(id) ?? [];
  settle(guild, [...owners, ...all].find(({ eventId }) => eventId === kept.eventId) ?? kept);
}
