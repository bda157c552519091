// A guild's side of writing: the pack's conditions, and the limit on new conversations.
import { batched, HOUR_MS, isInFuture, Problem, refuseMuted } from '#server';
import { requireAccess } from './access.js';
import { type Channel, counterpartOf, idFor } from './channel-id.js';
import { type ChannelMessage, chatContract } from './contract/index.js';
import type { Flow, Guild } from './state.js';

const { messages } = chatContract;

const lastHourOf = ({ state, now }: Guild) =>
  state.begun.filter(({ at }) => at > now - HOUR_MS && !isInFuture(at, now));

export function begin(guild: Guild, { guildId }: { guildId: string }): void {
  const { directRequires, conversationsPerHour } = guild.content.settingsOf(chatContract);
  const begun = lastHourOf(guild);
  if (begun.some((other) => other.guildId === guildId)) return;
  if (conversationsPerHour === 0) throw new Problem('forbidden', 'This game has no direct messages.');
  guild.require(directRequires, 'Beginning a conversation');
  const obstacle = begun.at(-conversationsPerHour);
  if (obstacle) {
    const detail = `A guild may begin ${conversationsPerHour} conversations in an hour.`;
    throw new Problem('rate_limited', detail, Math.ceil((obstacle.at + HOUR_MS - guild.now) / 1000));
  }
  guild.set({ begun: [...begun, { guildId, at: guild.now }] });
  guild.schedule('clearBegun', {}, guild.now + HOUR_MS, { key: 'begun', lazy: true });
}

/** Keeps the guild's document small. */
export const clearBegun = (guild: Guild) => guild.set({ begun: lastHourOf(guild) });

async function beginIfNew(guild: Flow, channel: Channel): Promise<void> {
  const otherId = counterpartOf(channel, guild.id);
  const known = await batched(guild.database)<object[]>`
    SELECT 1 FROM chat_conversations WHERE (guild_id, other_id) = (${guild.id}::uuid, ${otherId}::uuid)`;
  if (known.length > 0) return;
  // The channel would refuse these too, but only after they had used up a conversation.
  refuseMuted(guild);
  await requireAccess(guild, guild.id, channel, { writes: true });
  await guild.call(messages.begin, guild.id, { guildId: otherId }, { repeatable: true });
}

export async function postTo(
  guild: Flow,
  channel: Channel,
  { text, battleId }: { text?: string | undefined; battleId?: string | undefined },
): Promise<ChannelMessage> {
  if (text === undefined && battleId === undefined) throw new Problem('invalid_input', 'Give text, battleId or both.');
  if (channel.kind === 'direct') await beginIfNew(guild, channel);
  if (channel.kind === 'world') guild.require(guild.content.settingsOf(chatContract).worldRequires, "The world's chat");
  const message = await guild.call(messages.post, channel.id, { text, battleId }, { asRequest: true });
  return { ...message, channelId: idFor(guild.id, channel) };
}
