import { deepStrictEqual } from 'node:assert';
import { LIMITS } from '#contract';
import type { Bot, BotBehaviour } from '#server';
import type { ChannelMessage, ChannelView, chatContract } from '../contract/index.js';

type Talker = Bot<typeof chatContract>;
type Said = Pick<ChannelMessage, 'channelId' | 'number' | 'text'>;

/** Well below the pack's usual limit for an hour. */
const MOST_CONVERSATIONS = 3;

const LINES = [
  (relic: string) => `Has anyone a spare ${relic}?`,
  (relic: string) => `The ${relic} has served us well.`,
  (_: string, place: string) => `Marching on ${place}. Wish us luck.`,
  (relic: string, place: string) => `Would the ${relic} help at ${place}?`,
];

async function latestBattle(bot: Talker): Promise<string | undefined> {
  const { battles } = await bot.call('battles.list', { limit: 3 });
  return battles.find(({ status }) => status === 'done')?.id;
}

/** Reads the channel, marks it as read, and writes a line. Gives what it read. */
async function visit(bot: Talker, channelId: string): Promise<readonly ChannelMessage[]> {
  const { dice, catalogue, guild } = bot;
  const { messages } = await bot.call('channels.messages', { channelId, limit: 20 });
  if (messages[0]) await bot.call('channels.markRead', { channelId, number: messages[0].number });
  const shared = messages[0]?.battleId;
  if (shared) await bot.call('battles.get', { id: shared });

  // Keeps clear of the spam limit, even where others have written more than a page since its last line.
  const since = messages.find(({ guildId }) => guildId === guild.id) ?? messages[19];
  if (since && Date.now() - Date.parse(since.at) < LIMITS.chatRate.seconds * 1000) return messages;
  const [line, relic, place] = [
    dice.pick(LINES),
    dice.pick(catalogue.kinds.relics),
    dice.pick(catalogue.kinds.encounters),
  ];
  if (!line || !relic || !place) return messages;
  const battleId = dice.chance(0.2) ? await latestBattle(bot) : undefined;
  const { number, text } = await bot.call('channels.post', { channelId, text: line(relic.name, place.name), battleId });
  bot.notes<Said>('chat')?.push({ channelId, number, text });
  return messages;
}

async function verifyChannel(bot: Talker, { id: channelId }: ChannelView): Promise<void> {
  const said = bot.notes<Said>('chat')?.filter((message) => message.channelId === channelId) ?? [];
  const first = said[0]?.number;
  if (first === undefined) return;
  const stored: Said[] = [];
  for (let before: number | undefined; before === undefined || before > first;) {
    const { messages, next } = await bot.call('channels.messages', { channelId, before, limit: LIMITS.pageSize });
    for (const { guildId, number, text } of messages)
      if (guildId === bot.guild.id && number >= first) stored.unshift({ channelId, number, text });
    before = next ?? first;
  }
  deepStrictEqual(stored, said);
}

/** Writes to one of its channels, an unread one first, and now and then to a guild that it has read there. */
const chat: BotBehaviour<Talker> = {
  name: 'chat',
  weight: 4,
  async run(bot) {
    const { channels } = await bot.call('channels.list');
    const channel = bot.dice.pick(channels.filter(({ unread }) => unread > 0)) ?? bot.dice.pick(channels);
    if (!channel) return;
    const other = (await visit(bot, channel.id)).find(({ guildId }) => guildId !== bot.guild.id);
    const hasRoom = channels.filter(({ kind }) => kind === 'direct').length < MOST_CONVERSATIONS;
    if (other && hasRoom && bot.dice.chance(0.3)) await visit(bot, `direct:${other.guildId}`);
  },

  // A guild can no longer read the chat of an alliance that it has left.
  async verify(bot) {
    const { channels } = await bot.call('channels.list', { limit: LIMITS.pageSize });
    for (const channel of channels) await verifyChannel(bot, channel);
  },
};

export default [chat];
