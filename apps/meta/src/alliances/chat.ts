import { writer } from '#actors';
import type { PushBus } from '#platform';
import { api, type ChatMessage, LIMITS, Problem } from '#protocol';
import type { Database } from '#store';
import { paged } from '../rules/collections.js';
import { authorise, caller } from './authority.js';
import { type Draft, type Handler, internal, read } from './draft.js';

const insertMessage = writer<Omit<ChatMessage, 'allianceId'>>({
  columns: { number: 'int', guildId: 'uuid', name: 'text', text: 'text', at: 'timestamptz' },
  keptBytes: ({ text }) => 200 + text.length,
  sql: (source) => `INSERT INTO chat (alliance_id, number, guild_id, name, text, at) SELECT * FROM ${source}`,
});

/** The stored answers to the guild's idempotency keys repeat what it wrote. */
const deleteMessages = writer<{ guildId: string }>({
  columns: { guildId: 'uuid' },
  sql: (source) => [
    `DELETE FROM chat USING ${source} r WHERE (guild_id, alliance_id) = (r."guildId", r.actor)`,
    `DELETE FROM receipts USING ${source} r WHERE actor_id = r.actor AND starts_with(key, r."guildId" || ':')`,
  ],
});

export function eraseChat(draft: Draft, guildId: string): void {
  draft.update({ chatFloor: draft.state.chatLength });
  draft.writes.push(deleteMessages({ guildId }));
}

function refuseSpam(draft: Draft, guildId: string, text: string): void {
  const { requests, seconds } = LIMITS.chatRate;
  const recent = draft.state.recentChat.filter(({ at }) => at > draft.now - seconds * 1000);
  const mine = recent.filter((message) => message.guildId === guildId);
  const obstacle = mine.length >= requests ? mine[0] : mine.find((message) => message.text === text);
  if (obstacle) {
    const detail = `A guild may write ${requests} messages in ${seconds} seconds, each of them different.`;
    throw new Problem('rate_limited', detail, Math.ceil(seconds + (obstacle.at - draft.now) / 1000));
  }
  draft.remember({ recentChat: [...recent, { guildId, text, at: draft.now }] });
}

export const chat = (database: Database, bus: PushBus): Handler[] => [
  // The guild's actor adds its name on the way.
  internal(api.say.name, (draft, { text, name }: { text: string; name: string }): ChatMessage => {
    authorise(draft, 'chat');
    const guildId = caller(draft);
    refuseSpam(draft, guildId, text);
    const number = draft.state.chatLength + 1;
    const data = { allianceId: draft.id, number, guildId, name, text, at: new Date(draft.now).toISOString() };
    draft.remember({ chatLength: number });
    draft.writes.push(insertMessage(data));
    draft.afterCommit(() => bus.notify(draft.state.members.keys(), { event: 'chat.message', data }));
    return data;
  }),

  read(api.listChat, async (seen, { allianceId, before, limit }) => {
    authorise(seen);
    const rows = await database.chatMessage.findMany({
      where: { allianceId, number: { lt: before } },
      orderBy: { number: 'desc' },
      take: limit + 1,
    });
    const [page, next] = paged(rows, limit, ({ number }) => number);
    return { messages: page.map((row) => ({ ...row, at: row.at.toISOString() })), next };
  }),
];
