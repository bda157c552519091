import { NIL } from 'uuid';
import { uuid } from '#contract';
import { definePlugin, pagedSection, wholeSection, withLookup } from '#server';
import { battle, defended, endBattle } from './battles.js';
import { blocks, blocksBetween, blocksOf, eraseBlocks } from './blocks.js';
import { changed } from './changes.js';
import { friendsContract } from './contract/index.js';
import { eraseLinks, friendsOfEach, linksAfter, ownLinks } from './links.js';
import { requests } from './requests.js';
import { state } from './state.js';
import { migrations } from './tables.js';

export const friends = definePlugin(friendsContract, {
  state,
  migrations,
  operations: { ...requests, ...blocks, battle },
  messages: { changed, defended },
  battles: { friendly: endBattle },
  blocks: ({ database }, guildId, otherIds) => blocksBetween(database, guildId, otherIds),

  async presence(server, changes) {
    const isOnline = new Map(changes.map(({ guildId, online }) => [guildId, online]));
    for (const { guildId, friendIds } of await friendsOfEach(server.database, [...isOnline.keys()]))
      server.notify(friendIds, 'friends.presence', { guildId, online: isOnline.get(guildId)! });
  },

  exports: {
    friends: pagedSection(
      uuid,
      ({ database, id }, after: string = NIL, limit) => linksAfter(database, id, after, limit),
      ({ guildId }) => guildId,
    ),
    blocks: wholeSection(({ database, id }) => blocksOf(database, id)),
  },
  erase: withLookup(
    ({ database, id }) => ownLinks(database, id),
    (guild, _, links) => {
      guild.write(eraseLinks({}), eraseBlocks({}));
      for (const { guildId } of links) guild.send(friendsContract.messages.changed, guildId, { status: 'removed' });
    },
  ),
  bots: () => import('./bots.js'),
});
