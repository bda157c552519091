import { z } from '#contract';
import { type Content, definePlugin, groupBy, own } from '#server';
import { countersContract } from './contract.js';

const byEvent = (content: Content<typeof countersContract>) => groupBy(content.list('counters'), ({ on }) => on);

export const counters = definePlugin(countersContract, {
  state: z.object({ totals: z.record(z.string(), z.int()).default({}) }),
  operations: {
    list: ({ content, state }) => ({
      counters: Object.fromEntries(content.list('counters').map(({ id }) => [id, own(state.totals, id) ?? 0])),
    }),
  },
  facts: { counters: ({ state }, id) => own(state.totals, id) ?? 0 },
  contentListener: {
    events: (content) => content.derived(byEvent).keys(),
    handle(guild, event) {
      let totals: Record<string, number> | undefined;
      // Each formula reads the totals as they were before the event.
      for (const counter of guild.content.derived(byEvent).get(event.name) ?? []) {
        if (!guild.meets(counter.when, event)) continue;
        const before = own(guild.state.totals, counter.id) ?? 0;
        const amount = Math.min(Math.floor(guild.evaluate(counter.amount, event)), Number.MAX_SAFE_INTEGER - before);
        if (amount <= 0) continue;
        (totals ??= { ...guild.state.totals })[counter.id] = before + amount;
        guild.emit('counter.changed', { counterId: counter.id, amount, total: before + amount });
      }
      if (totals) guild.set({ totals });
    },
  },
});
