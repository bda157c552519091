import { requireExisting } from './access.js';
import { withAllianceId } from './audience.js';
import { type Channel, channelOf, parseChannel } from './channel-id.js';
import { messageOf, readPage } from './history.js';
import type { Operations, Server } from './state.js';
import { conversationsOf } from './unread.js';

async function inspect(server: Server, channel: Channel, cursor: string | undefined, limit: number) {
  await requireExisting(server, channel);
  const [rows, next] = await readPage(server, channel, { before: cursor === undefined ? undefined : +cursor, limit });
  return { items: rows.map((row) => ({ ...messageOf(row), withheld: row.withheld })), next: next?.toString() ?? null };
}

export const operatorOperations: Operations = {
  inspectChannel: (server, { channelId, cursor, limit }) => inspect(server, parseChannel(channelId), cursor, limit),

  async inspectChat(server, { allianceId, cursor, limit }) {
    const { items, next } = await inspect(server, channelOf('alliance', allianceId), cursor, limit);
    return { items: items.map(withAllianceId), next };
  },

  async inspectConversations(guild, { cursor, limit }) {
    const { conversations, next } = await conversationsOf(guild, cursor, limit);
    const items = conversations.map(({ channel, at, ...other }) => ({
      channelId: channel.id,
      ...other,
      at: at.toISOString(),
    }));
    return { items, next };
  },
};
