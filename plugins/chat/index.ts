// Alliance chat, world chat and direct messages, as three kinds of one channel.
import { uuid } from '#contract';
import { definePlugin, flow, Problem } from '#server';
import { worldContract } from '../world/contract/index.js';
import { requireAccess } from './access.js';
import { withAllianceId } from './audience.js';
import { channelFor, channelOf, topicOf } from './channel-id.js';
import { channelActor } from './channel.js';
import { chatContract } from './contract/index.js';
import { nameForced } from './forced-names.js';
import { contextOf, pageFor } from './history.js';
import { operatorOperations } from './operators.js';
import { begin, clearBegun, postTo } from './posting.js';
import { showsBattle } from './replays.js';
import { state } from './state.js';
import { stored } from './stored.js';
import { unread } from './unread.js';

export const chat = definePlugin(chatContract, {
  ...stored,
  state,
  uses: [worldContract],
  actors: [channelActor],
  operations: {
    ...unread,
    ...operatorOperations,
    postMessage: flow((guild, input) => postTo(guild, channelFor(guild.id, input.channelId), input)),
    listMessages: (guild, input) => pageFor(guild, guild.id, channelFor(guild.id, input.channelId), input),

    say: flow(async (guild, input) =>
      withAllianceId(await postTo(guild, channelOf('alliance', input.allianceId), input)),
    ),
    async listChat(guild, input) {
      const { messages, next } = await pageFor(guild, guild.id, channelOf('alliance', input.allianceId), input);
      return { messages: messages.map(withAllianceId), next };
    },
  },
  messages: { begin, nameForced, posted: (guild, event) => guild.emit('chat.posted', event) },
  listeners: {
    'guild.nameForced': (guild) => guild.send(chatContract.messages.nameForced, guild.id, {}),
    'home.removed': (guild, { worldId }) => guild.dropSubscribers(topicOf(channelOf('world', worldId))!, [guild.id]),
  },
  timers: { clearBegun },
  queries: { context: contextOf },
  topics: {
    world(guild, worldId) {
      if (uuid.safeParse(worldId).data !== worldId) throw new Problem('not_found', `There is no world ${worldId}.`);
      return requireAccess(guild, guild.id, channelOf('world', worldId));
    },
  },
  showsBattle,
  bots: () => import('./bots/index.js'),
});
