// Tells all clients when a period begins or ends. Every meta process watches the clock, and one actor decides, so each
// start and end is announced once, with one write for the whole game.
import { z } from '#contract';
import { type BaseContext, type Chore, type Database, defineActor, periodAt } from '#server';
import { type Contract, eventsContract } from './contract/index.js';

const WATCH_MS = 1000;

const running = z.object({
  overlayId: z.string(),
  start: z.number(),
  eventIds: z.array(z.string()),
  isPublic: z.boolean(),
});
type Running = Readonly<Omit<z.output<typeof running>, 'eventIds'>> & { readonly eventIds: readonly string[] };

const runningNow = ({ content, now }: Pick<BaseContext<Contract>, 'content' | 'now'>) =>
  content.overlays.flatMap(({ id: overlayId, calendar, requires, adds }) => {
    const period = calendar && requires !== false && periodAt(calendar, now);
    return period
      ? [{ overlayId, start: period.start, eventIds: [...(adds.events ?? [])], isPublic: requires === undefined }]
      : [];
  });

const missingFrom = (others: readonly Running[], some: readonly Running[]) =>
  some.filter(
    ({ overlayId, start }) => !others.some((other) => other.overlayId === overlayId && other.start === start),
  );

export const announcer = defineActor(eventsContract, {
  kind: 'event-announcer',
  state: z.object({ running: z.array(running).default([]) }),
  messages: {
    announce(actor) {
      const [before, after] = [actor.state.running, runningNow(actor)];
      const [started, ended] = [missingFrom(before, after), missingFrom(after, before)];
      if (started.length + ended.length === 0) return JSON.stringify(after);
      actor.set({ running: after });
      const idsOf = (some: readonly Running[]) => some.flatMap(({ eventIds }) => eventIds);
      for (const eventId of idsOf(ended)) actor.emit('events.ended', { eventId });
      for (const eventId of idsOf(started)) actor.emit('events.started', { eventId });
      const publicIds = (some: readonly Running[]) => idsOf(some.filter(({ isPublic }) => isPublic));
      actor.notify('everyone', 'events.changed', { startedIds: publicIds(started), endedIds: publicIds(ended) });
      return JSON.stringify(after);
    },
  },
});

/** What the announcer last answered to this process. Its clock or its release may lag, and it is then asked again. */
const announced = new WeakMap<Database, string>();

export const watchPeriods: Chore<Contract> = {
  everyMs: WATCH_MS,
  async run(server) {
    if (announced.get(server.database) === JSON.stringify(runningNow(server))) return;
    announced.set(
      server.database,
      await server.call(eventsContract.messages.announce, 'all', {}, { repeatable: true }),
    );
  },
};
