import type { Bot, BotBehaviour } from '#server';
import type { profilesContract } from '../profiles/contract.js';
import type { friendsContract } from './contract/index.js';

const FRIENDS_WANTED = 5;

/** Answers its requests, and asks a stranger from a search if it has few friends. */
const befriend: BotBehaviour<Bot<typeof friendsContract | typeof profilesContract>> = {
  name: 'befriend',
  weight: 2,
  async run(bot) {
    const { dice } = bot;
    const { friends, received, sent } = await bot.call('friends.list');
    for (const { guildId } of received)
      await bot.call(dice.chance(0.9) ? 'friends.accept' : 'friends.decline', { guildId });
    const friend = dice.pick(friends);
    if (friend && dice.chance(0.05)) await bot.call('friends.remove', { guildId: friend.guildId });
    if (friends.length + sent.length >= FRIENDS_WANTED) return;
    const known = new Set([bot.guild.id, ...[...friends, ...received, ...sent].map(({ guildId }) => guildId)]);
    // The names of bots begin with these letters.
    const letters = Array.from('aeghlmqrstuvw');
    while (letters.length > 0) {
      const { profiles } = await bot.call('profiles.search', {
        name: letters.splice(dice.below(letters.length), 1).join(),
      });
      const guildId = dice.pick(profiles.filter((profile) => !known.has(profile.guildId)))?.guildId;
      if (guildId === undefined) continue;
      await bot.call('profiles.get', { guildId });
      await bot.call('friends.request', { guildId });
      return;
    }
  },
};

const spar: BotBehaviour<Bot<typeof friendsContract>> = {
  name: 'spar',
  weight: 2,
  async run(bot) {
    const friend = bot.dice.pick((await bot.call('friends.list')).friends);
    if (friend) await bot.fight(bot.call('friends.battle', { guildId: friend.guildId }));
  },
};

export default [befriend, spar];
