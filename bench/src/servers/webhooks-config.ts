// The game of the `webhooks` benchmark: a command that pays, and webhooks as the environment asks.
import { defineContract, z } from '#contract';
import { defineConfig, definePlugin, webhooks } from '#plugins';

const { BENCH_FEED, BENCH_URL: url, BENCH_SECRET: secret } = process.env;
const state = z.object({ paid: z.int().default(0) });
const post = { method: 'POST', input: z.strictObject({}), output: state } as const;

const toll = definePlugin(
  defineContract({
    name: 'toll',
    operations: {
      pay: { ...post, summary: 'Pay one gold', path: '/v1/toll' },
      ring: { ...post, summary: 'Emit a thousand events', path: '/v1/toll/bell' },
    },
    events: { rung: z.object({ stroke: z.int() }) },
  }),
  {
    state,
    operations: {
      pay(guild) {
        guild.pay({ gold: 1 }, 'toll');
        guild.set({ paid: guild.state.paid + 1 });
        return guild.state;
      },
      ring(guild) {
        for (let stroke = 0; stroke < 1000; stroke++) guild.emit('toll.rung', { stroke });
        return guild.state;
      },
    },
  },
);

const events = ['ledger.changed', 'toll.rung'];
const options = url ? { endpoints: [{ url, secret, events }] } : BENCH_FEED && { feed: { events } };

export default defineConfig({ plugins: options ? [toll, webhooks(options)] : [toll] });
