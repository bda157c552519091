import { claimName, slugOf, withLookup } from '#server';
import { authorise, refuseMutedSender } from './authority.js';
import { writeSlug } from './rows.js';
import { ALLIANCE, type Alliance, type Operations, type Reader, type Server } from './state.js';

export const summary = (
  { content }: Pick<Server, 'content'>,
  id: string,
  state: Pick<Alliance['state'], 'name' | 'description' | 'open' | 'memberCount'>,
) => {
  const { name, description, open, memberCount } = state;
  return { id, name, description, open, memberCount, memberCap: content.settings.alliances.memberCap };
};

/** Gives a function that blanks a description whose author the viewer blocks. */
async function hidingBlocked(server: Server, viewerId: string | undefined) {
  const blocked = new Set(viewerId ? (await server.blocksBetween(viewerId)).blocked : []);
  return (state: Alliance['state']) =>
    blocked.has(state.describedBy ?? state.leaderId ?? '') ? { ...state, description: '' } : state;
}

/** In the order of these rows. Operators have no `viewerId`. */
export async function summaries(server: Server, rows: readonly { id: string }[], viewerId?: string) {
  const ids = rows.map(({ id }) => id);
  const [alliances, shown] = await Promise.all([server.load(ALLIANCE, ids), hidingBlocked(server, viewerId)]);
  return ids.map((id) => summary(server, id, shown(alliances.get(id)!.state)));
}

/** Only members and operators see the treasury, and who is online. */
async function describe(alliance: Reader, isInsider: boolean) {
  const { id, state, cache, holdings } = alliance;
  const ids = [...cache.members.keys()];
  const [names, online, shown] = await Promise.all([
    alliance.guildNames(ids),
    isInsider ? alliance.online(ids) : undefined,
    hidingBlocked(alliance, alliance.senderId),
  ]);
  return {
    ...summary(alliance, id, shown(state)),
    leaderId: state.leaderId ?? '',
    roles: state.roles,
    members: [...cache.members]
      .sort(([a, one], [b, other]) => +one.joinedAt - +other.joinedAt || (a < b ? -1 : 1))
      .map(([guildId, { roleId, joinedAt }]) => ({
        guildId,
        name: names.get(guildId) ?? '',
        roleId,
        joinedAt: joinedAt.toISOString(),
        online: online?.has(guildId) ?? null,
      })),
    treasury: isInsider ? holdings : null,
  };
}

export const overview: Operations = {
  getAlliance: (alliance) => describe(alliance, alliance.cache.members.has(alliance.senderId)),
  async inspectAlliance(alliance) {
    const { leaderId } = alliance.state;
    return { ...(await describe(alliance, true)), leaderId, hasEnded: leaderId === null };
  },

  renameAlliance: withLookup(
    (alliance, { name }) => alliance.checkName({ kind: ALLIANCE.kind, name, ownerId: alliance.id }),
    (alliance, { name }, claim) => {
      alliance.audit({ target: alliance.id, details: { from: alliance.state.name, name } });
      alliance.set({ name });
      alliance.rerankEverywhere(alliance.id);
      alliance.write(claimName(alliance.id, claim), writeSlug({ id: alliance.id, slug: slugOf(name) }));
      return {};
    },
  ),

  clearDescription(alliance) {
    alliance.audit({ target: alliance.id, details: { description: alliance.state.description } });
    alliance.set({ description: '', describedBy: null });
    return {};
  },

  updateAlliance: withLookup(
    async (alliance, input) => {
      authorise(alliance, 'settings');
      const { description: old } = alliance.state;
      const description = input.description === undefined ? old : alliance.textFilter.clean(input.description);
      if (description === old) return {};
      if (description !== '') await refuseMutedSender(alliance);
      return { description, describedBy: alliance.senderId };
    },
    (alliance, { open = alliance.state.open }, changes) => {
      alliance.set({ open, ...changes });
      return {};
    },
  ),
};
