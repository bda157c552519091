import { Problem, requireRoom, withLookup } from '#server';
import { decline } from './admission.js';
import { authorise } from './authority.js';
import { bansOf, setBan } from './ban-rows.js';
import { kick } from './departure.js';
import type { Operations, Reader } from './state.js';

const MOST_BANS = 500;

function readBans(alliance: Reader) {
  authorise(alliance, 'kick');
  return bansOf(alliance);
}

export const bans: Operations = {
  banGuild: withLookup(
    async (alliance, { guildId }) => {
      const earlier = await readBans(alliance);
      if ((await alliance.guildNames([guildId])).size === 0)
        throw new Problem('not_found', `There is no guild ${guildId}.`);
      return earlier;
    },
    (alliance, { guildId }, earlier) => {
      if (earlier.some((ban) => ban.guildId === guildId)) return {};
      requireRoom(earlier.length + 1, MOST_BANS, 'bans');
      if (alliance.cache.members.has(guildId)) kick(alliance, guildId);
      if (alliance.cache.requests.has(guildId)) decline(alliance, guildId);
      setBan(alliance, guildId, 'ban');
      return {};
    },
  ),

  unbanGuild: withLookup(readBans, (alliance, { guildId }, earlier) => {
    if (!earlier.some((ban) => ban.guildId === guildId))
      throw new Problem('not_found', `Guild ${guildId} is not banned.`);
    setBan(alliance, guildId);
    return {};
  }),

  async listBans(alliance) {
    const rows = await readBans(alliance);
    const names = await alliance.guildNames(rows.map(({ guildId }) => guildId));
    return { bans: rows.map(({ guildId, at }) => ({ guildId, name: names.get(guildId) ?? '', at: at.toISOString() })) };
  },
};
