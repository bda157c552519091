// The alliance's actor counts the seats, and the key of `memberships` keeps a guild out of two alliances.
import { LIMITS } from '#contract';
import { Problem, requireRoom, withLookup } from '#server';
import { authorise, authorityOf } from './authority.js';
import { allianceOf, inform, setMember, setRequest } from './rows.js';
import { type Alliance, BASE_ROLE, type Operations, type Request, type Server } from './state.js';

function requireSeat({ cache, content }: Alliance): void {
  const { memberCap } = content.settings.alliances;
  if (cache.members.size >= memberCap)
    throw new Problem('alliance_full', `An alliance has ${memberCap} members at most.`);
}

async function requireFree(server: Server, guildId: string): Promise<void> {
  if (await allianceOf(server, guildId)) throw new Problem('already_there', `Guild ${guildId} is in an alliance.`);
}

function admit(alliance: Alliance, guildId: string) {
  requireSeat(alliance);
  if (alliance.cache.requests.has(guildId)) setRequest(alliance, guildId);
  setMember(alliance, guildId, { roleId: BASE_ROLE, joinedAt: new Date(alliance.now) });
  inform(alliance, guildId, 'member');
  return { status: 'member' } as const;
}

/** Gives whether the request is new. */
function request(alliance: Alliance, guildId: string, kind: Request['kind']): boolean {
  const { requests } = alliance.cache;
  if (requests.has(guildId)) return false;
  requireSeat(alliance);
  requireRoom(
    [...requests.values()].filter((other) => other.kind === kind).length + 1,
    LIMITS.allianceRequests,
    `${kind}s`,
  );
  setRequest(alliance, guildId, kind);
  return true;
}

export const admission: Operations = {
  joinAlliance: withLookup(
    (alliance) => requireFree(alliance, alliance.senderId),
    (alliance) => {
      const { id: allianceId, senderId: guildId, state, cache } = alliance;
      if (state.open || cache.requests.get(guildId)?.kind === 'invitation') return admit(alliance, guildId);
      if (request(alliance, guildId, 'application')) {
        const recruiters = [...cache.members.keys()].filter((id) =>
          authorityOf(alliance, id)?.permissions.includes('invite'),
        );
        alliance.notify(recruiters, 'alliance.application', { allianceId, guildId });
      }
      return { status: 'applied' } as const;
    },
  ),

  inviteToAlliance: withLookup(
    async (alliance, { guildId }) => {
      authorise(alliance, 'invite');
      if ((await alliance.guildNames([guildId])).size === 0)
        throw new Problem('not_found', `There is no guild ${guildId}.`);
      await requireFree(alliance, guildId);
    },
    (alliance, { guildId }) => {
      if (alliance.cache.requests.get(guildId)?.kind === 'application') return admit(alliance, guildId);
      if (request(alliance, guildId, 'invitation')) inform(alliance, guildId, 'invited');
      return { status: 'invited' } as const;
    },
  ),

  dropRequest(alliance, { guildId }) {
    if (guildId !== alliance.senderId) authorise(alliance, 'invite');
    if (!alliance.cache.requests.has(guildId))
      throw new Problem('not_found', `Guild ${guildId} has neither applied nor been invited.`);
    setRequest(alliance, guildId);
    inform(alliance, guildId, 'declined');
    return {};
  },

  async listRequests(alliance) {
    authorise(alliance, 'invite');
    const { requests } = alliance.cache;
    const names = await alliance.guildNames([...requests.keys()]);
    return {
      requests: [...requests].map(([guildId, { kind, at }]) => ({
        guildId,
        name: names.get(guildId) ?? '',
        kind,
        at: at.toISOString(),
      })),
    };
  },
};
