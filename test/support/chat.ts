import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { players } from './plugins.js';

const NOTICES = ['chat.message', 'chat.direct', 'chat.world', 'chat.deleted', 'chat.read'];

export const directTo = ({ guildId }) => `direct:${guildId}`;

export const say = (player, channelId, text, more = {}, options?) =>
  player.channels.post({ channelId, text, ...more }, options);

/** Oldest first. */
export const textsIn = async (player, channelId) =>
  (await player.channels.messages({ channelId })).messages.map(({ text }) => text).reverse();

/** A new open alliance, whose first player leads it. */
export async function allies(server, count, fields = {}) {
  const all = await players(server, count);
  const name = randomUUID().slice(0, 30);
  const { id: allianceId } = await all[0].alliances.create({ name, open: true, ...fields });
  for (const member of all.slice(1)) await member.alliances.join({ allianceId });
  return { all, allianceId, name, channelId: `alliance:${allianceId}` };
}

/** Opens the player's socket. The function that this gives has the chat's notices that came since its last call. */
export async function listen(player, topic?) {
  const notices = [];
  for (const event of NOTICES) player.on(event, (data) => notices.push({ event, ...data }));
  await (topic ? player.subscribe(topic) : player.connect());
  onTestFinished(() => player.disconnect());
  return async () => {
    // The reply follows whatever the server had sent before.
    await player.call('content.release', {}, { via: 'socket' });
    return notices.splice(0);
  };
}
