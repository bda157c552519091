// A guild's state keeps the steps that it has done, so each writes once in its life, in the commit of its event.
import { z } from '#contract';
import { type Content, type ContentListener, own } from '#server';
import type { Contract } from '../contract/index.js';
import { writeFact } from './facts.js';

const stepIds = z.array(z.string());

export const state = z.object({
  /** A step that is done is reached once all before it are done. */
  funnels: z.record(z.string(), z.object({ done: stepIds, reached: stepIds })).default({}),
});

export type State = z.output<typeof state>;

const eventsOf = (content: Content<Contract>) =>
  content.list('funnels').flatMap(({ steps }) => steps.map(({ on }) => on));

export const funnelListener: ContentListener<Contract, State> = {
  events: eventsOf,
  handle(guild, event) {
    for (const { id: funnelId, steps } of guild.content.list('funnels')) {
      const before = own(guild.state.funnels, funnelId) ?? { done: [], reached: [] };
      const justDone = steps.filter(
        ({ id, on, when }) => on === event.name && !before.done.includes(id) && guild.meets(when, event),
      );
      if (justDone.length === 0) continue;
      const done = [...before.done, ...justDone.map(({ id }) => id)];
      const reached = [...before.reached];
      for (const { id: stepId } of steps) {
        if (!done.includes(stepId)) break;
        if (reached.includes(stepId)) continue;
        reached.push(stepId);
        guild.write(writeFact({ type: 'step', at: guild.now, foundedAt: guild.foundedAt, funnelId, stepId }));
      }
      guild.set({ funnels: { ...guild.state.funnels, [funnelId]: { done, reached } } });
    }
  },
};
