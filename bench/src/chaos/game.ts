// The config of a chaos run: the standard game, timers, a webhook, and a plugin whose rules throw on demand.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { defineContract, z } from '#contract';
import { defineActor, defineConfig, definePlugin, standardPlugins, webhooks } from '#plugins';
import { alarm } from './features/alarm.js';

/** A rule throws while this folder has a file of its name. */
function failIfBroken(rule: 'listener' | 'message'): void {
  if (existsSync(join(process.env.CHAOS_BROKEN_RULES!, rule))) throw new TypeError(`The ${rule} is broken.`);
}

const COIN = { gold: 1 };

const contract = defineContract({ name: 'toll', messages: { deposit: { to: 'bank', input: z.strictObject({}) } } });

const bank = defineActor(contract, {
  kind: 'bank',
  state: z.object({}),
  messages: {
    deposit(actor) {
      actor.receive('toll.deposit');
      failIfBroken('message');
    },
  },
});

/** Sends one coin to the bank for each battle, so that a coin that is lost or doubled shows there. */
const toll = definePlugin(contract, {
  actors: [bank],
  listeners: {
    'battle.settled'(guild) {
      guild.grant(COIN, 'toll.minted');
      guild.send(contract.messages.deposit, 'bank', {}, { goods: COIN, reason: 'toll.deposit' });
      failIfBroken('listener');
    },
  },
});

const { CHAOS_WEBHOOK_URL: url, CHAOS_WEBHOOK_SECRET: secret } = process.env;
const events = ['alarm.rang', 'purchases.*', 'quest.claimed', 'raids.*'];

export default defineConfig({
  plugins: [...standardPlugins, toll, alarm, webhooks({ endpoints: [{ url, secret, events }] })],
});
