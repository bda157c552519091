import { claimName, slugOf, withLookup } from '#server';
import { authorise } from './authority.js';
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

/** In the order of these rows. */
export async function summaries(server: Server, rows: readonly { id: string }[]) {
  const alliances = await server.load(
    ALLIANCE,
    rows.map(({ id }) => id),
  );
  return rows.map(({ id }) => summary(server, id, alliances.get(id)!.state));
}

/** Only members and operators see the treasury, and who is online. */
async function describe(alliance: Reader, isInsider: boolean) {
  const { id, state, cache, holdings } = alliance;
  const ids = [...cache.members.keys()];
  const [names, online] = await Promise.all([alliance.guildNames(ids), isInsider ? alliance.online(ids) : undefined]);
  return {
    ...summary(alliance, id, state),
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
  inspectAlliance: (alliance) => describe(alliance, true),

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

  updateAlliance(alliance, { description, open = alliance.state.open }) {
    authorise(alliance, 'settings');
    alliance.set({ open, ...(description !== undefined && { description: alliance.textFilter.clean(description) }) });
    return {};
  },
};
