import { definePlugin, wholeSection } from '#server';
import { blockersOf, blocks, blocksBetween, blocksOf, eraseBlocks } from './blocks.js';
import { friendsContract } from './contract/index.js';
import { migrations } from './tables.js';

export const friends = definePlugin(friendsContract, {
  migrations,
  operations: { ...blocks },
  queries: {
    blockers: ({ database }, { guildId }) => blockersOf(database, guildId),
    blocked: async ({ database }, { guildId }) => (await blocksOf(database, guildId)).map((row) => row.guildId),
    blocksBetween: ({ database }, { guildId, otherIds }) => blocksBetween(database, guildId, otherIds),
  },
  exports: { blocks: wholeSection(({ database, id }) => blocksOf(database, id)) },
  erase: (guild) => guild.write(eraseBlocks({})),
});
