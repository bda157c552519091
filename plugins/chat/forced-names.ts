// A message keeps its sender's name, so a name that moderation takes away must also leave the channels' histories.
import { withLookup } from '#server';
import { chatContract } from './contract/index.js';
import { channelsWrittenBy } from './history.js';
import type { Guild, Reader } from './state.js';

export const nameForced = withLookup(
  (guild: Reader) => channelsWrittenBy(guild, guild.id),
  (guild: Guild, _: object, channels) => {
    for (const { id } of channels) guild.send(chatContract.messages.refreshName, id, {});
  },
);
