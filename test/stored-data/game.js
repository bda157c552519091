// The game of each backup since 0.2.0: the standard plugins, webhooks, and a studio's own plugin.
// Its code may follow the plugin API, but the names under which it stores things must stay.
import { defineContract, done, nothing, text, z } from 'guildhall/contract';
import { defineActor, defineCollection, defineConfig, definePlugin, standardPlugins, webhooks } from 'guildhall/server';

export const SECRET = 'the secret of the stored games, which guards nothing';
const WEBHOOK_SECRET = `whsec_${btoa(SECRET)}`;

const deposit = z.strictObject({ label: text(1, 40), until: z.number() });
const labels = defineCollection('labels', z.object({ until: z.number() }));

const contract = defineContract({
  name: 'vault',
  operations: {
    deposit: { summary: 'Lock ten gold away', method: 'POST', path: '/v1/vault', input: deposit, output: done },
    show: {
      summary: 'Show the deposits',
      method: 'GET',
      path: '/v1/vault',
      input: nothing,
      output: z.object({
        deposits: z.int(),
        reminders: z.int(),
        repaid: z.int(),
        first: z.object({ until: z.number() }).optional(),
      }),
    },
  },
  messages: { lock: { to: 'safe', input: deposit }, repay: { to: 'guild', input: nothing } },
});

const TEN_GOLD = { gold: 10 };

const safe = defineActor(contract, {
  kind: 'safe',
  state: z.object({}),
  messages: {
    lock(safe, { until }) {
      safe.receive('vault.deposit');
      safe.schedule('open', { guildId: safe.senderId }, until);
    },
  },
  timers: {
    open: (safe, { guildId }) =>
      safe.send(contract.messages.repay, guildId, {}, { goods: TEN_GOLD, reason: 'vault.repay' }),
  },
});

const vault = definePlugin(contract, {
  state: z.object({ deposits: z.int().default(0), reminders: z.int().default(0), repaid: z.int().default(0) }),
  actors: [safe],
  operations: {
    deposit(guild, { label, until }) {
      guild.set({ deposits: guild.state.deposits + 1 });
      guild.put(labels, label, { until });
      guild.send(contract.messages.lock, 'main', { label, until }, { goods: TEN_GOLD, reason: 'vault.deposit' });
      guild.schedule('remind', {}, until, { key: label, lazy: true });
      return {};
    },
    show: async (guild) => ({ ...guild.state, first: await guild.get(labels, 'first') }),
  },
  messages: {
    repay(guild) {
      guild.receive('vault.repay');
      guild.set({ repaid: guild.state.repaid + 1 });
    },
  },
  timers: { remind: (guild) => guild.set({ reminders: guild.state.reminders + 1 }) },
});

export function gameWith(webhookUrl, content) {
  const endpoints = [{ name: 'backend', url: webhookUrl, secret: WEBHOOK_SECRET, events: ['purchases.*'] }];
  const feed = { events: ['raids.hit', 'quest.claimed'] };
  return defineConfig({ content, plugins: [...standardPlugins, vault, webhooks({ endpoints, feed })] });
}
