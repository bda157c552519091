// Timed events: what clients see of an overlay, and what becomes of its currency.
import type { KernelEvents } from '#contract';
import { definePlugin, type GuildReader, HOUR_MS, nextPeriod, periodAt, scheduleOf, viewOfPeriod } from '#server';
import { announcer, watchPeriods } from './announcer.js';
import { allEvents, listCalendar } from './calendar.js';
import { type Contract, eventsContract } from './contract/index.js';
import { expire, gained, ownersByCurrency, state } from './currencies.js';

function list(guild: Pick<GuildReader<Contract, object>, 'content' | 'now' | 'meets'>) {
  const { content, now } = guild;
  const all = content.derived(allEvents);
  return {
    events: all.flatMap(({ entry, overlay: { isRunning, calendar, adds } }) => {
      const period = isRunning && periodAt(calendar, now);
      return period ? [{ ...entry, ...viewOfPeriod(period), adds }] : [];
    }),
    upcoming: all.flatMap(({ entry, overlay: { calendar, requires } }) => {
      const next = nextPeriod(calendar, now);
      const isAnnounced = next && next.start - now <= entry.announceHours * HOUR_MS && guild.meets(requires);
      return isAnnounced ? [{ ...entry, ...viewOfPeriod(next) }] : [];
    }),
  };
}

export const events = definePlugin(eventsContract, {
  state,
  operations: {
    list,
    ofPlayer: list,
    calendar: listCalendar,
    schedule: ({ content, now }) => ({
      events: content.derived(allEvents).map(({ entry, overlay: { id: overlayId, requires, calendar } }) => ({
        ...entry,
        overlayId,
        requires: requires === undefined ? null : String(requires),
        ...scheduleOf(calendar, now),
      })),
    }),
  },
  contentListener: {
    events: (content) => (content.derived(ownersByCurrency).size > 0 ? ['ledger.changed'] : []),
    handle(guild, { data }) {
      const { asset, amount } = data as KernelEvents['ledger.changed'];
      if (amount > 0 && guild.content.derived(ownersByCurrency).has(asset)) gained(guild, asset);
    },
  },
  timers: { expire },
  actors: [announcer],
  chores: { watchPeriods },
  bots: () => import('./bots.js'),
});
