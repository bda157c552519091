// Who hears what a guild says in a channel, and how they are told.
import type { BaseContext } from '#server';
import { alliancesContract } from '../alliances/contract/index.js';
import { type Channel, idFor, topicOf } from './channel-id.js';
import type { ChannelMessage } from './contract/index.js';
import type { Contract, Server } from './state.js';

export interface Audience {
  /** Empty for a world, whose listeners only the gateways know. */
  readonly guildIds: readonly string[];
  /** Those that block the sender. */
  readonly except: readonly string[];
}

export async function audienceOf(server: Server, { kind, ids }: Channel, senderId: string): Promise<Audience> {
  if (kind === 'world') return { guildIds: [], except: (await server.blocksBetween(senderId)).blockers };
  const members =
    kind === 'alliance' ? await server.ask(alliancesContract.queries.members, { allianceIds: ids }) : undefined;
  const otherIds = kind === 'direct' ? ids : (members ?? []).map(({ guildId }) => guildId);
  const except = (await server.blocksBetween(senderId, otherIds)).blockers;
  return { guildIds: otherIds.filter((id) => !except.includes(id)), except };
}

type Target = Parameters<BaseContext<Contract>['notify']>[0];

/** The audience in as few parts as possible, each with the id by which it knows the channel. */
function partsOf(channel: Channel, { guildIds, except }: Audience): [Target, channelId: string][] {
  if (channel.kind === 'direct') return guildIds.map((id) => [[id], idFor(id, channel)]);
  const topic = topicOf(channel);
  return [[topic ? { topic, except } : guildIds, channel.id]];
}

export const withAllianceId = (message: ChannelMessage) => ({
  allianceId: message.channelId.slice('alliance:'.length),
  ...message,
});

export function announce(server: BaseContext<Contract>, channel: Channel, audience: Audience, message: ChannelMessage) {
  for (const [to, channelId] of partsOf(channel, audience)) {
    if (channel.kind === 'alliance') server.notify(to, 'chat.message', withAllianceId(message));
    else server.notify(to, `chat.${channel.kind}`, { ...message, channelId });
  }
}

export function announceDeletion(server: BaseContext<Contract>, channel: Channel, audience: Audience, number: number) {
  for (const [to, channelId] of partsOf(channel, audience)) server.notify(to, 'chat.deleted', { channelId, number });
}
