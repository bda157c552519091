import { LIMITS } from '#client';
import type { Behaviour } from '../bot.js';

const LINES = [
  (relic: string) => `Has anyone a spare ${relic}?`,
  (relic: string) => `The ${relic} has served us well.`,
  (_: string, place: string) => `Marching on ${place}. Wish us luck.`,
  (relic: string, place: string) => `Would the ${relic} help at ${place}?`,
];

export const chat: Behaviour = {
  name: 'chat',
  weight: 3,
  async run(bot) {
    const allianceId = await bot.allianceId();
    const { relics, encounters } = bot.catalogue.kinds;
    const [line, relic, place] = [bot.dice.pick(LINES), bot.dice.pick(relics), bot.dice.pick(encounters)];
    if (!allianceId || !line || !relic || !place) return;
    const { messages } = await bot.call('chat.list', { allianceId, limit: 20 });
    // Keeps clear of the spam limit.
    const mine = messages.find(({ guildId }) => guildId === bot.guild.id);
    if (mine && Date.now() - Date.parse(mine.at) < LIMITS.chatRate.seconds * 1000) return;
    const { number, text } = await bot.call('chat.say', { allianceId, text: line(relic.name, place.name) });
    bot.journal?.chat.push({ allianceId, number, text });
  },
};
