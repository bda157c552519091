// What a guild's own actor does about alliances.
import { randomUUID } from 'node:crypto';
import type { ActorKind, Router } from '#actors';
import { api, operations, Problem, type Pushes } from '#protocol';
import type { Database } from '#store';
import { refuseMuted } from '../account/bans.js';
import { type Handler, informed, internal, read } from '../guild/handlers.js';
import { onBehalfOf } from '../guild/relay.js';
import { guildView } from '../guild/view.js';
import { paged } from '../rules/collections.js';
import { refreshWorlds } from '../world/marches.js';
import { GUILD_GONE } from './departure.js';
import { MEMBERSHIP_CHANGED } from './draft.js';
import { summary } from './overview.js';
import {
  ALLIANCE,
  allianceOf,
  type AllianceState,
  BASE_ROLE,
  readDocument,
  type Request,
  slugOf,
  UNFOUNDED,
  writeAlliance,
  writeMember,
} from './state.js';
import { DONATION } from './treasury.js';

const REQUESTS_SHOWN = 200;

/** The guild's actor checks the session, and passes on each operation that the alliance's actor answers. */
export function relays(router: Router, { reads, commands }: ActorKind<AllianceState>): Handler[] {
  return operations
    .filter(({ name }) => name in reads || name in commands)
    .map(({ name: op, method }) => ({
      op,
      read(seen, input: { allianceId: string }) {
        const call = { kind: ALLIANCE, id: input.allianceId, op, ...onBehalfOf(seen) };
        if (op !== api.say.name) return router.call({ ...call, input }, method === 'GET');
        refuseMuted(seen);
        return router.call({
          ...call,
          input: { ...input, name: seen.state.document.name },
          fingerprint: JSON.stringify(input),
        });
      },
    }));
}

export const guildSide = (database: Database): Handler[] => [
  // The new alliance has no actor yet, so the guild's commit holds the fee, the alliance and its first member.
  informed(
    api.createAlliance,
    async ({ id }, { name }) => {
      if (await allianceOf(database, id)) throw new Problem('already_there', 'The guild is in an alliance.');
      if (await database.alliance.count({ where: { slug: slugOf(name) } }))
        throw new Problem('name_taken', `An alliance is called "${name}".`);
    },
    (draft, fields) => {
      const allianceId = randomUUID();
      const document = { ...UNFOUNDED, ...fields, version: 1, leaderId: draft.id, memberCount: 1 };
      draft.pay(draft.release.pack.settings.alliances.cost, { reason: 'alliance.founded', reference: allianceId });
      draft.writes.push(
        writeAlliance(allianceId, document),
        writeMember({ allianceId, guildId: draft.id, roleId: BASE_ROLE, joinedAt: new Date(draft.now) }),
      );
      draft.pushes.push({ event: 'alliance.changed', data: { allianceId, status: 'member' } });
      refreshWorlds(draft);
      return summary(allianceId, document, draft.release);
    },
  ),

  informed(
    api.donate,
    ({ id }) => allianceOf(database, id),
    (draft, { allianceId, amounts }, mine) => {
      if (mine !== allianceId) throw new Problem('forbidden', 'The guild is not a member of this alliance.');
      const kept = Object.keys(amounts).find((id) => !draft.release.get('currencies', id).donatable);
      if (kept) throw new Problem('not_offered', `"${kept}" cannot be donated.`);
      draft.send({ kind: ALLIANCE, id: allianceId }, DONATION, amounts, DONATION);
      return guildView(draft);
    },
  ),

  read(api.searchAlliances, async ({ release }, { name, after = '', limit }) => {
    const prefix = slugOf(name);
    // These operators compare bytes, as the index does, whatever the database's collation.
    const rows = await database.$queryRaw<{ id: string; slug: string; document: unknown }[]>`
      SELECT id, slug, document FROM alliances
      WHERE slug ~>=~ ${prefix} AND slug ~<~ ${`${prefix}\u{10ffff}`} AND slug ~>~ ${after}
      ORDER BY slug USING ~<~ LIMIT ${limit + 1}`;
    const [page, next] = paged(rows, limit, ({ slug }) => slug);
    return { alliances: page.map(({ id, document }) => summary(id, readDocument(document), release)), next };
  }),

  read(api.getMembership, async ({ id: guildId }) => {
    const [allianceId, requests] = await Promise.all([
      allianceOf(database, guildId),
      database.allianceRequest.findMany({ where: { guildId }, orderBy: { at: 'desc' }, take: REQUESTS_SHOWN }),
    ]);
    return {
      allianceId,
      requests: requests.map(({ allianceId, kind }) => ({ allianceId, kind: kind as Request['kind'] })),
    };
  }),

  internal(MEMBERSHIP_CHANGED, (draft, data: Pushes['alliance.changed']) => {
    if (draft.document.deletedAt === null) draft.pushes.push({ event: 'alliance.changed', data });
    else draft.tell({ kind: ALLIANCE, id: data.allianceId }, GUILD_GONE, {});
    refreshWorlds(draft);
  }),
];
