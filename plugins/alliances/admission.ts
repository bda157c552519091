// The alliance's actor counts the seats, and the key of `memberships` keeps a guild out of two alliances.
import { LIMITS } from '#contract';
import { Problem, requireRoom, withLookup } from '#server';
import { authorise, authorityOf, refuseMutedSender } from './authority.js';
import { checkBan, setBan } from './ban-rows.js';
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
  setBan(alliance, guildId);
  setMember(alliance, guildId, { roleId: BASE_ROLE, joinedAt: new Date(alliance.now) });
  inform(alliance, guildId, 'member');
  return { status: 'member' } as const;
}

/** As the alliance sees it. */
const shownKind = (kind: Request['kind']) => (kind === 'hidden' ? 'invitation' : kind);

/** Gives whether the request is new. */
function request(alliance: Alliance, guildId: string, kind: Request['kind']): boolean {
  const { requests } = alliance.cache;
  if (requests.has(guildId)) {
    const isRevealed = requests.get(guildId)?.kind === 'hidden' && kind === 'invitation';
    if (isRevealed) setRequest(alliance, guildId, kind);
    return isRevealed;
  }
  requireSeat(alliance);
  requireRoom(
    [...requests.values()].filter((other) => shownKind(other.kind) === shownKind(kind)).length + 1,
    LIMITS.allianceRequests,
    `${shownKind(kind)}s`,
  );
  setRequest(alliance, guildId, kind);
  return true;
}

export function decline(alliance: Alliance, guildId: string): void {
  const pending = alliance.cache.requests.get(guildId);
  if (!pending) throw new Problem('not_found', `Guild ${guildId} has neither applied nor been invited.`);
  setRequest(alliance, guildId);
  if (pending.kind !== 'hidden') inform(alliance, guildId, 'declined');
}

export const admission: Operations = {
  joinAlliance: withLookup(
    async (alliance) => {
      await requireFree(alliance, alliance.senderId);
      const mustApply = await checkBan(alliance, alliance.senderId);
      const walksIn = alliance.state.open && !mustApply;
      const memberIds = walksIn ? [] : [...alliance.cache.members.keys()];
      return { walksIn, ...(await alliance.blocksBetween(alliance.senderId, memberIds)) };
    },
    (alliance, _, { walksIn, blockers }) => {
      const { id: allianceId, senderId: guildId, cache } = alliance;
      const pending = cache.requests.get(guildId);
      if (walksIn || (pending && pending.kind !== 'application')) return admit(alliance, guildId);
      if (request(alliance, guildId, 'application')) {
        const recruiters = [...cache.members.keys()].filter(
          (id) => !blockers.includes(id) && authorityOf(alliance, id)?.permissions.includes('invite'),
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
      await checkBan(alliance, guildId);
      // Accepting an application only answers the other guild.
      if (alliance.cache.requests.get(guildId)?.kind !== 'application') await refuseMutedSender(alliance);
      return (await alliance.blocksBetween(alliance.senderId, [guildId])).blockers.length > 0;
    },
    (alliance, { guildId }, isBlocked) => {
      if (alliance.cache.requests.get(guildId)?.kind === 'application') return admit(alliance, guildId);
      if (request(alliance, guildId, isBlocked ? 'hidden' : 'invitation') && !isBlocked)
        inform(alliance, guildId, 'invited');
      return { status: 'invited' } as const;
    },
  ),

  dropRequest(alliance, { guildId }) {
    if (guildId !== alliance.senderId) authorise(alliance, 'invite');
    decline(alliance, guildId);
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
        kind: shownKind(kind),
        at: at.toISOString(),
      })),
    };
  },
};
