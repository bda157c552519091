// Who may read and write a channel. The plugins that know are asked each time, so a kick or a block holds at once.
import { Problem } from '#server';
import { alliancesContract } from '../alliances/contract/index.js';
import { worldContract } from '../world/contract/index.js';
import { type Channel, channelOf, counterpartOf } from './channel-id.js';
import type { Server } from './state.js';

const { membership, names } = alliancesContract.queries;

const findAlliance = async (server: Server, id: string) => (await server.ask(names, { allianceIds: [id] }))?.get(id);

export const blockedBy = async (server: Server, guildId: string) => (await server.blocksBetween(guildId)).blocked;

const homesOf = async (server: Server, guildId: string) =>
  (await server.ask(worldContract.queries.homes, { guildId })) ?? [];

/** The channels of the guild's alliance and of its worlds. */
export async function groupChannels(server: Server, guildId: string): Promise<(Channel & { name: string })[]> {
  const [seat, worlds] = await Promise.all([server.ask(membership, { guildId }), homesOf(server, guildId)]);
  const alliance = seat && (await findAlliance(server, seat.allianceId));
  return [
    ...(alliance ? [{ ...channelOf('alliance', seat.allianceId), name: alliance.name }] : []),
    ...worlds.map(({ id, name }) => ({ ...channelOf('world', id), name })),
  ];
}

/** The alliance's actor answers from memory, and refuses with `not_found` once the alliance has ended. */
async function requireMember(server: Server, guildId: string, allianceId: string, writes: boolean): Promise<void> {
  if (!server.hasPlugin(alliancesContract.name)) throw new Problem('not_found', 'This game has no alliances.');
  const permissions = await server.call(alliancesContract.messages.permissionsOf, allianceId, { guildId });
  if (!permissions) throw new Problem('forbidden', 'The guild is not a member of this alliance.');
  if (writes && !permissions.includes('chat')) throw new Problem('forbidden', 'This needs the permission "chat".');
}

export async function requireAccess(server: Server, guildId: string, channel: Channel, { writes = false } = {}) {
  const id = counterpartOf(channel, guildId);
  if (channel.kind === 'alliance') return requireMember(server, guildId, id, writes);
  if (channel.kind === 'world') {
    if ((await homesOf(server, guildId)).some((world) => world.id === id)) return;
    await requireExisting(server, channel);
    throw new Problem('forbidden', 'The guild has no home in this world.');
  }
  if ((await server.guildNames([id])).size === 0) throw new Problem('not_found', `There is no guild ${id}.`);
  if (writes && (await server.blocksBetween(guildId, [id])).blocked.length > 0)
    throw new Problem('forbidden', 'The guild blocks this one. Unblock it first.');
}

/** An alliance that has ended still counts. */
export async function requireExisting(server: Server, { kind, ids }: Channel): Promise<void> {
  const [id = ''] = ids;
  const exists = {
    alliance: () => findAlliance(server, id),
    world: () => server.database.world.count({ where: { id } }),
    direct: async () => (await server.guildNames(ids)).size === 2,
  }[kind];
  if (!(await exists()))
    throw new Problem('not_found', `There is no ${kind === 'direct' ? 'pair of guilds' : kind} ${ids.join(' and ')}.`);
}
