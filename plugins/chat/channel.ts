// A channel's actor numbers its messages and limits their rate. It is the same for every kind of channel.
import { LIMITS, z } from '#contract';
import {
  type Actor,
  type ActorReader,
  defineActor,
  eraseReceipts,
  isBlank,
  isInFuture,
  Problem,
  refuseMuted,
  withLookup,
} from '#server';
import { requireAccess } from './access.js';
import { announce, announceDeletion, audienceOf } from './audience.js';
import { counterpartOf, parseChannel } from './channel-id.js';
import { chatContract } from './contract/index.js';
import { lengthOf } from './history.js';
import { requireOwnBattle } from './replays.js';
import type { Contract, Server } from './state.js';
import {
  insertMessage,
  removeConversation,
  removeMessage,
  removeMessagesOf,
  renameSender,
  touchConversation,
} from './tables.js';

interface Cache {
  readonly length: number;
  /** The last few seconds of messages, against spam. */
  readonly recent: readonly { readonly guildId: string; readonly content: string; readonly at: number }[];
}

type Reader = ActorReader<Contract, object, Cache>;
type Draft = Actor<Contract, object, Cache>;
type Post = z.output<typeof chatContract.messages.post.input>;

/** Gives the channel's recent messages, with this one. */
function limitRate({ now, cache, senderId: guildId }: Reader, content: string): Cache['recent'] {
  const { requests, seconds } = LIMITS.chatRate;
  const recent = cache.recent.filter(({ at }) => at > now - seconds * 1000 && !isInFuture(at, now));
  const mine = recent.filter((message) => message.guildId === guildId);
  const obstacle = mine.length >= requests ? mine[0] : mine.find((message) => message.content === content);
  if (obstacle) {
    const detail = `A guild may write ${requests} messages to a channel in ${seconds} seconds, each of them different.`;
    throw new Problem('rate_limited', detail, Math.ceil(seconds + (obstacle.at - now) / 1000));
  }
  return [...recent, { guildId, content, at: now }];
}

/** It runs in the channel's turn, so a guild's message cannot land after its erasure has been through. */
async function checkPost(reader: Reader, { text: written, battleId }: Post) {
  const { senderId } = reader;
  const channel = parseChannel(reader.id);
  const text = reader.textFilter.clean(written ?? '');
  if (isBlank(text) && (written !== undefined || battleId === undefined))
    throw new Problem('invalid_input', 'text: must not be blank');
  const sender = (await reader.guilds([senderId])).get(senderId);
  if (!sender) throw new Problem('not_found', `Guild ${senderId} has been deleted.`);
  refuseMuted(sender);
  const recent = limitRate(reader, `${battleId} ${text}`);
  const [audience] = await Promise.all([
    audienceOf(reader, channel, senderId),
    requireAccess(reader, senderId, channel, { writes: true }),
  ]);
  if (battleId) await requireOwnBattle(reader, senderId, battleId);
  return { channel, audience, name: sender.name, text, recent };
}

function post(draft: Draft, { battleId }: Post, checked: Awaited<ReturnType<typeof checkPost>>) {
  const { channel, audience, name, text, recent } = checked;
  const guildId = draft.senderId;
  const [number, at] = [draft.cache.length + 1, new Date(draft.now).toISOString()];
  const message = { channelId: channel.id, number, guildId, name, text, battleId: battleId ?? null, at };
  const isDirect = channel.kind === 'direct';
  draft.setCache({ length: number, recent });
  // A sender must not learn that it is blocked, so its message is kept, but for itself alone.
  draft.write(insertMessage({ ...message, withheld: isDirect && audience.except.length > 0 }));
  for (const id of isDirect ? audience.guildIds : [])
    draft.write(touchConversation({ guildId: id, otherId: counterpartOf(channel, id), at }));
  announce(draft, channel, audience, message);
  draft.send(chatContract.messages.posted, guildId, { kind: channel.kind, hasBattle: !!battleId });
  return message;
}

/** A conversation goes whole, since nobody could open it again. */
function forget(draft: Draft): void {
  const channel = parseChannel(draft.id);
  const isDirect = channel.kind === 'direct';
  for (const guildId of isDirect ? channel.ids : [draft.senderId]) {
    draft.write(removeMessagesOf({ channel: channel.id, guildId }), eraseReceipts({ guildId }));
    if (isDirect)
      draft.write(removeConversation({ channel: channel.id, guildId, otherId: counterpartOf(channel, guildId) }));
  }
}

const refreshName = withLookup(
  async (reader: Reader) => (await reader.guildNames([reader.senderId])).get(reader.senderId),
  (draft: Draft, _: object, name) => {
    if (name !== undefined) draft.write(renameSender({ channel: draft.id, guildId: draft.senderId, name }));
  },
);

export const channelActor = defineActor(chatContract, {
  kind: 'channel',
  state: z.object({}),
  idOf: ({ channelId }: { channelId: string }) => parseChannel(channelId).id,
  loadCache: async (server: Server, id: string): Promise<Cache> => ({ length: await lengthOf(server, id), recent: [] }),
  messages: { post: withLookup(checkPost, post), forget, refreshName },
  operations: {
    deleteMessage: withLookup(
      async (reader, { number }) => {
        const channel = parseChannel(reader.id);
        const row = await reader.database.chatMessage.findFirst({ where: { channel: channel.id, number } });
        if (!row) throw new Problem('not_found', `The channel has no message ${number}.`);
        const { guildId, withheld } = row;
        const audience = withheld ? { guildIds: [guildId], except: [] } : await audienceOf(reader, channel, guildId);
        return { channel, guildId, audience };
      },
      (draft, { number }, { channel, guildId, audience }) => {
        // The text stays out of the audit log, which viewers may read and chat they may not.
        draft.audit({ target: guildId, details: { channelId: channel.id, number } });
        draft.write(removeMessage({ channel: channel.id, number }));
        announceDeletion(draft, channel, audience, number);
        return {};
      },
    ),
  },
});
