import { LIMITS } from '#contract';
import { eraseReceipts, paged, Problem, writer } from '#server';
import { authorise } from './authority.js';
import type { ChatMessage } from './contract/views.js';
import type { Alliance, Server } from './state.js';

const insertMessage = writer<Omit<ChatMessage, 'allianceId'>>({
  columns: { number: 'int', guildId: 'uuid', name: 'text', text: 'text', at: 'timestamptz' },
  keptBytes: ({ text }) => 200 + text.length,
  sql: (source) => `
    INSERT INTO chat (alliance_id, number, guild_id, name, text, at) SELECT actor, number, "guildId", name, text, at FROM ${source}`,
});

const deleteMessages = writer<{ guildId: string }>({
  columns: { guildId: 'uuid' },
  sql: (source) => `DELETE FROM chat USING ${source} r WHERE (guild_id, alliance_id) = (r."guildId", r.actor)`,
});

export function eraseChat(alliance: Alliance, guildId: string): void {
  alliance.set({ chatFloor: alliance.cache.chatLength });
  alliance.write(deleteMessages({ guildId }), eraseReceipts({ actorId: alliance.id, guildId }));
}

function refuseSpam(alliance: Alliance, guildId: string, text: string): void {
  const { requests, seconds } = LIMITS.chatRate;
  const { now, cache } = alliance;
  const recent = cache.recentChat.filter(({ at }) => at > now - seconds * 1000);
  const mine = recent.filter((message) => message.guildId === guildId);
  const obstacle = mine.length >= requests ? mine[0] : mine.find((message) => message.text === text);
  if (obstacle) {
    const detail = `A guild may write ${requests} messages in ${seconds} seconds, each of them different.`;
    throw new Problem('rate_limited', detail, Math.ceil(seconds + (obstacle.at - now) / 1000));
  }
  alliance.setCache({ recentChat: [...recent, { guildId, text, at: now }] });
}

export function say(alliance: Alliance, { text, name }: { text: string; name: string }): ChatMessage {
  authorise(alliance, 'chat');
  const guildId = alliance.senderId;
  refuseSpam(alliance, guildId, text);
  const number = alliance.cache.chatLength + 1;
  const message = { allianceId: alliance.id, number, guildId, name, text, at: new Date(alliance.now).toISOString() };
  alliance.setCache({ chatLength: number });
  alliance.write(insertMessage(message));
  alliance.notify(alliance.cache.members.keys(), 'chat.message', message);
  return message;
}

/** Newest first. */
export async function chatPage({ database }: Server, allianceId: string, before: number | undefined, limit: number) {
  const rows = await database.chatMessage.findMany({
    where: { allianceId, number: { lt: before } },
    orderBy: { number: 'desc' },
    take: limit + 1,
  });
  const [page, next] = paged(rows, limit, ({ number }) => number);
  return { messages: page.map((row) => ({ ...row, at: row.at.toISOString() })), next };
}
