import { deepStrictEqual } from 'node:assert';
import { LIMITS } from '#contract';
import type { BotBehaviour } from '#server';
import { allianceOf, type Member } from './alliance-of.js';

interface Said {
  readonly allianceId: string;
  readonly number: number;
  readonly text: string;
}

const LINES = [
  (relic: string) => `Has anyone a spare ${relic}?`,
  (relic: string) => `The ${relic} has served us well.`,
  (_: string, place: string) => `Marching on ${place}. Wish us luck.`,
  (relic: string, place: string) => `Would the ${relic} help at ${place}?`,
];

export const chat: BotBehaviour<Member> = {
  name: 'chat',
  weight: 3,
  async run(bot) {
    const allianceId = await allianceOf(bot);
    const { relics, encounters } = bot.catalogue.kinds;
    const [line, relic, place] = [bot.dice.pick(LINES), bot.dice.pick(relics), bot.dice.pick(encounters)];
    if (!allianceId || !line || !relic || !place) return;
    const { messages } = await bot.call('chat.list', { allianceId, limit: 20 });
    // Keeps clear of the spam limit.
    const mine = messages.find(({ guildId }) => guildId === bot.guild.id);
    if (mine && Date.now() - Date.parse(mine.at) < LIMITS.chatRate.seconds * 1000) return;
    const { number, text } = await bot.call('chat.say', { allianceId, text: line(relic.name, place.name) });
    bot.notes<Said>('chat')?.push({ allianceId, number, text });
  },

  // A guild can read only the chat of its present alliance.
  async verify(bot) {
    const allianceId = await allianceOf(bot);
    const said = bot.notes<Said>('chat')?.filter((message) => message.allianceId === allianceId) ?? [];
    const first = said[0]?.number;
    if (!allianceId || first === undefined) return;
    const stored: Said[] = [];
    for (let before: number | undefined; before === undefined || before > first;) {
      const { messages, next } = await bot.call('chat.list', { allianceId, before, limit: LIMITS.pageSize });
      for (const { guildId, number, text } of messages)
        if (guildId === bot.guild.id && number >= first) stored.unshift({ allianceId, number, text });
      before = next ?? first;
    }
    deepStrictEqual(stored, said);
  },
};
