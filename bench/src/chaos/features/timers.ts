import { deepStrictEqual } from 'node:assert';
import { randomUUID } from 'node:crypto';
import type { Bot as PluginBot } from '#plugins';
import type { alarmContract, Ring } from './alarm.js';
import { currencies, eventsOf, type Feature, ledgerOf } from './feature.js';

/** Long enough that some fall due in each outage. */
const LONGEST_MS = 3000;

const idsOf = (rings: Ring[]) => rings.map(({ id }) => id).sort();

export function timers(): Feature {
  const counts = { timers: 0, 'lazy ones': 0 };
  return {
    promise: 'Each timer fired once, and none early',
    content: { 'currencies/timers.yaml': currencies('chimes') },
    counts,

    async play(bot) {
      for (const lazy of [false, true]) {
        const input = { id: randomUUID(), afterMs: bot.dice.below(LONGEST_MS), lazy };
        const ring = await (bot as PluginBot<typeof alarmContract>).call('alarm.set', input);
        bot.notes<Ring>('alarms')?.push(ring);
        counts[lazy ? 'lazy ones' : 'timers']++;
      }
    },

    async check({ bots, events }) {
      for (const bot of bots) {
        const set = bot.notes<Ring>('alarms') ?? [];
        const chimes = await ledgerOf(bot, 'chimes');
        deepStrictEqual(chimes.map(({ reference }) => reference ?? '').sort(), idsOf(set));
        deepStrictEqual(idsOf(eventsOf(events, bot, 'alarm.rang')), idsOf(set));
        const rangAt = new Map(chimes.map(({ reference, at }) => [reference, Date.parse(at)]));
        deepStrictEqual({ early: set.filter(({ id, dueAt }) => rangAt.get(id)! < dueAt) }, { early: [] });
      }
    },
  };
}
