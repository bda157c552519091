// The alliance's actor counts the seats, and the key of `memberships` keeps a guild out of two alliances.
import type { PushBus } from '#platform';
import { api, LIMITS, Problem } from '#protocol';
import type { Database } from '#store';
import { guildNames } from '../guild/names.js';
import { requireRoom } from '../roster/inventory.js';
import { authorise, authorityOf, caller } from './authority.js';
import { command, type Draft, type Handler, informed, read } from './draft.js';
import { allianceOf, BASE_ROLE, type Request } from './state.js';

function requireSeat({ state, release }: Draft): void {
  const { memberCap } = release.pack.settings.alliances;
  if (state.members.size >= memberCap)
    throw new Problem('alliance_full', `An alliance has ${memberCap} members at most.`);
}

function admit(draft: Draft, guildId: string) {
  requireSeat(draft);
  if (draft.state.requests.has(guildId)) draft.setRequest(guildId);
  draft.setMember(guildId, { roleId: BASE_ROLE, joinedAt: new Date(draft.now) });
  draft.inform(guildId, 'member');
  return { status: 'member' } as const;
}

/** Gives whether the request is new. */
function request(draft: Draft, guildId: string, kind: Request['kind']): boolean {
  const { requests } = draft.state;
  if (requests.has(guildId)) return false;
  requireSeat(draft);
  requireRoom(
    [...requests.values()].filter((other) => other.kind === kind).length + 1,
    LIMITS.allianceRequests,
    `${kind}s`,
  );
  draft.setRequest(guildId, kind);
  return true;
}

export function admission(database: Database, bus: PushBus): Handler[] {
  async function requireFree(guildId: string): Promise<void> {
    if (await allianceOf(database, guildId)) throw new Problem('already_there', `Guild ${guildId} is in an alliance.`);
  }

  return [
    informed(
      api.joinAlliance,
      (seen) => requireFree(caller(seen)),
      (draft) => {
        const { id: allianceId, state } = draft;
        const guildId = caller(draft);
        if (state.document.open || state.requests.get(guildId)?.kind === 'invitation') return admit(draft, guildId);
        if (request(draft, guildId, 'application')) {
          const recruiters = [...state.members.keys()].filter((id) =>
            authorityOf(state, id)?.permissions.includes('invite'),
          );
          draft.afterCommit(() =>
            bus.notify(recruiters, { event: 'alliance.application', data: { allianceId, guildId } }),
          );
        }
        return { status: 'applied' } as const;
      },
    ),

    informed(
      api.inviteToAlliance,
      async (seen, { guildId }) => {
        authorise(seen, 'invite');
        if ((await guildNames(database, [guildId])).size === 0)
          throw new Problem('not_found', `There is no guild ${guildId}.`);
        await requireFree(guildId);
      },
      (draft, { guildId }) => {
        if (draft.state.requests.get(guildId)?.kind === 'application') return admit(draft, guildId);
        if (request(draft, guildId, 'invitation')) draft.inform(guildId, 'invited');
        return { status: 'invited' } as const;
      },
    ),

    command(api.dropRequest, (draft, { guildId }) => {
      if (guildId !== caller(draft)) authorise(draft, 'invite');
      if (!draft.state.requests.has(guildId))
        throw new Problem('not_found', `Guild ${guildId} has neither applied nor been invited.`);
      draft.setRequest(guildId);
      draft.inform(guildId, 'declined');
      return {};
    }),

    read(api.listRequests, async (seen) => {
      authorise(seen, 'invite');
      const { requests } = seen.state;
      const names = await guildNames(database, [...requests.keys()]);
      return {
        requests: [...requests].map(([guildId, { kind, at }]) => ({
          guildId,
          name: names.get(guildId) ?? '',
          kind,
          at: at.toISOString(),
        })),
      };
    }),
  ];
}
