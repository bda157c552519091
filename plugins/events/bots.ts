import type { Bot, BotBehaviour } from '#server';
import type { eventsContract } from './contract/index.js';

/** Fights an event's encounters. The shop's own behaviour spends what they pay. */
const playEvent: BotBehaviour<Bot<typeof eventsContract>> = {
  name: 'event',
  weight: 4,
  async run(bot) {
    const { events } = await bot.call('events.list');
    const encounterId = bot.dice.pick(events.flatMap(({ adds }) => adds.encounters ?? []));
    if (!encounterId) return;
    const { derivedHash: hash } = await bot.call('content.release');
    const { kinds } = await bot.call('content.catalogue', { hash });
    const cost = kinds.encounters?.find(({ id }) => id === encounterId)?.cost as Record<string, number> | undefined;
    if (bot.affords(cost)) await bot.fight(bot.call('battles.start', { encounterId }));
  },
};

export default [playEvent];
