// A player names a conversation by the other guild. Tables, actors and operators name it by both.
import { Problem } from '#server';
import type { ChannelView } from './contract/index.js';

export interface Channel {
  readonly kind: ChannelView['kind'];
  /** The alliance's or the world's id, or both guilds' in order. */
  readonly ids: readonly string[];
  /** As it is stored. */
  readonly id: string;
}

export function channelOf(kind: Channel['kind'], ...given: string[]): Channel {
  const ids = given.toSorted();
  return { kind, ids, id: [kind, ...ids].join(':') };
}

export function parseChannel(id: string): Channel {
  const [kind, ...ids] = id.split(':');
  return channelOf(kind as Channel['kind'], ...ids);
}

/** The channel that a guild means by this id. */
export function channelFor(guildId: string, id: string): Channel {
  const channel = parseChannel(id);
  if (channel.kind !== 'direct') return channel;
  if (channel.ids.includes(guildId)) throw new Problem('invalid_input', "channelId: must name another guild's id");
  return channelOf('direct', guildId, ...channel.ids);
}

/** The alliance, the world or the other guild. */
export const counterpartOf = ({ ids }: Channel, guildId: string): string => ids.find((id) => id !== guildId)!;

/** The id by which a guild knows the channel. */
export const idFor = (guildId: string, channel: Channel): string =>
  `${channel.kind}:${counterpartOf(channel, guildId)}`;

export const topicOf = ({ kind, id }: Channel): string | null => (kind === 'world' ? `chat.${id}` : null);
