import { DAY_MS, Problem, refuseMuted, requireRoom, withLookup } from '#server';
import { requireOther } from './blocks.js';
import { changeLink } from './changes.js';
import { friendsContract } from './contract/index.js';
import { type Link, linkBetween, ownLinks, receivedRequests } from './links.js';
import type { Guild, Operations, Reader } from './state.js';

const REQUESTS_SHOWN = 100;

/** A request from a guild that this one blocks is stored, so that its sender sees it wait, but is not there for this one. */
async function visibleLink(guild: Reader, otherId: string) {
  const [link, { blocked }] = await Promise.all([
    linkBetween(guild.database, guild.id, otherId),
    guild.blocksBetween(guild.id, [otherId]),
  ]);
  const isBlocked = blocked.length > 0;
  return { status: isBlocked ? undefined : link?.status, isBlocked };
}

const countTaken = async ({ database, id }: Reader) => (await ownLinks(database, id)).length;

const requirePlace = ({ content }: Guild, taken: number) =>
  requireRoom(taken + 1, content.settingsOf(friendsContract).maxFriends, 'friends and sent requests');

function countRequest(guild: Guild): void {
  const { requestsPerDay } = guild.content.settingsOf(friendsContract);
  const day = Math.floor(guild.now / DAY_MS);
  const requests = (guild.state.day === day ? guild.state.requests : 0) + 1;
  if (requests > requestsPerDay) {
    const until = new Date((day + 1) * DAY_MS).toISOString();
    throw new Problem('locked', `A guild may send ${requestsPerDay} friend requests a day.`, undefined, { until });
  }
  guild.set({ day, requests });
}

const noRequest = (guildId: string) => new Problem('not_found', `There is no such friend request with ${guildId}.`);

export async function requireFriend(guild: Reader, otherId: string): Promise<void> {
  if ((await linkBetween(guild.database, guild.id, otherId))?.status !== 'friends')
    throw new Problem('not_found', `Guild ${otherId} is no friend of this one.`);
}

export const requests: Operations = {
  async list(guild) {
    const { database, id } = guild;
    const links = (await Promise.all([ownLinks(database, id), receivedRequests(database, id, REQUESTS_SHOWN)])).flat();
    const idsOf = (some: Link[]) => some.map(({ guildId }) => guildId);
    const [guilds, online] = await Promise.all([
      guild.readGuilds(idsOf(links)),
      guild.online(idsOf(links.filter(({ status }) => status === 'friends'))),
    ]);
    // The contract keeps `online` and `lastSeenAt` for friends alone.
    const shown = (wanted: Link['status']) =>
      links.flatMap(({ guildId, status, since }) => {
        const other = guilds.get(guildId);
        if (status !== wanted || !other) return [];
        const presence = { online: online.has(guildId), lastSeenAt: new Date(other.lastSeenAt).toISOString() };
        return {
          guildId,
          name: other.name,
          level: Math.floor(other.fact('level')),
          since: since.toISOString(),
          ...presence,
        };
      });
    const { maxFriends } = guild.content.settingsOf(friendsContract);
    return { friends: shown('friends'), received: shown('received'), sent: shown('sent'), maxFriends };
  },

  request: withLookup(
    async (guild, { guildId }) => {
      await requireOther(guild, guildId);
      return { ...(await visibleLink(guild, guildId)), taken: await countTaken(guild) };
    },
    (guild, { guildId }, { status, isBlocked, taken }) => {
      if (isBlocked) throw new Problem('forbidden', `The guild blocks ${guildId}.`);
      if (status === 'friends') throw new Problem('already_there', `Guild ${guildId} is a friend.`);
      if (status === 'sent') return { status: 'requested' } as const;
      requirePlace(guild, taken);
      if (status === 'received') {
        changeLink(guild, guildId, 'accept');
        return { status: 'friends' } as const;
      }
      refuseMuted(guild);
      countRequest(guild);
      changeLink(guild, guildId, 'request');
      return { status: 'requested' } as const;
    },
  ),

  accept: withLookup(
    async (guild, { guildId }) => {
      if ((await visibleLink(guild, guildId)).status !== 'received') throw noRequest(guildId);
      return countTaken(guild);
    },
    (guild, { guildId }, taken) => {
      requirePlace(guild, taken);
      changeLink(guild, guildId, 'accept');
      return {};
    },
  ),

  decline: withLookup(
    (guild, { guildId }) => visibleLink(guild, guildId),
    (guild, { guildId }, { status }) => {
      if (status !== 'sent' && status !== 'received') throw noRequest(guildId);
      changeLink(guild, guildId, 'end');
      return {};
    },
  ),

  remove: withLookup(
    (guild, { guildId }) => requireFriend(guild, guildId),
    (guild, { guildId }) => {
      changeLink(guild, guildId, 'end');
      return {};
    },
  ),
};
