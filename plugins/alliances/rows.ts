import { anyOf, batchedRead, withEntry, writer } from '#server';
import { alliancesContract } from './contract/index.js';
import type { Alliance, Cache, Member, Request, Server } from './state.js';

/** An alliance that has ended has no slug, so that its name is free again. */
export const writeSlug = writer<{ id: string; slug: string | null }>({
  columns: { id: 'uuid', slug: 'text' },
  sql: (source) =>
    `INSERT INTO alliances (id, slug) SELECT id, slug FROM ${source} ON CONFLICT (id) DO UPDATE SET slug = excluded.slug`,
});

/**
 * Without a role, the row is deleted. A guild that another alliance has just taken in makes `alliance_id` null,
 * so the commit fails and the command is decided again.
 */
export const writeMember = writer<{ allianceId: string; guildId: string } & Partial<Member>>({
  columns: { allianceId: 'uuid', guildId: 'uuid', roleId: 'text', joinedAt: 'timestamptz' },
  key: ({ guildId }) => guildId,
  sql: (source) => [
    `INSERT INTO memberships AS m (alliance_id, guild_id, role_id, joined_at)
     SELECT "allianceId", "guildId", "roleId", "joinedAt" FROM ${source} WHERE "roleId" IS NOT NULL
     ON CONFLICT (guild_id) DO UPDATE SET role_id = excluded.role_id,
       alliance_id = CASE WHEN m.alliance_id = excluded.alliance_id THEN m.alliance_id END`,
    `DELETE FROM memberships m USING ${source} r
     WHERE r."roleId" IS NULL AND (m.guild_id, m.alliance_id) = (r."guildId", r."allianceId")`,
  ],
});

/** Without a kind, the row is deleted. */
const writeRequest = writer<{ guildId: string } & Partial<Request>>({
  columns: { guildId: 'uuid', kind: 'text', at: 'timestamptz' },
  key: ({ guildId }) => guildId,
  sql: (source) => [
    `INSERT INTO alliance_requests (alliance_id, guild_id, kind, at) SELECT * FROM ${source} WHERE kind IS NOT NULL
     ON CONFLICT (alliance_id, guild_id) DO UPDATE SET kind = excluded.kind, at = excluded.at`,
    `DELETE FROM alliance_requests q USING ${source} r WHERE r.kind IS NULL AND (q.alliance_id, q.guild_id) = (r.actor, r."guildId")`,
  ],
});

/** `id` is the alliance's, here and in its requests. */
export const membersOf = batchedRead(
  (database, ids) => database.query<(Member & { id: string; guildId: string })[]>`
    SELECT alliance_id AS id, guild_id AS "guildId", role_id AS "roleId", joined_at AS "joinedAt" FROM memberships
    WHERE alliance_id = ${anyOf(ids)}`,
);

const requestsOf = batchedRead(
  (database, ids) => database.query<(Request & { id: string; guildId: string })[]>`
    SELECT alliance_id AS id, guild_id AS "guildId", kind, at FROM alliance_requests
    WHERE alliance_id = ${anyOf(ids)} ORDER BY at`,
);

export async function loadCache({ database }: Server, allianceId: string): Promise<Cache> {
  const [members, requests] = await Promise.all([
    membersOf(database, [allianceId]),
    requestsOf(database, [allianceId]),
  ]);
  return {
    members: new Map(members.map(({ guildId, roleId, joinedAt }) => [guildId, { roleId, joinedAt }])),
    requests: new Map(requests.map(({ guildId, kind, at }) => [guildId, { kind, at }])),
  };
}

/** `id` is the guild's. */
export const membershipsOf = batchedRead(
  (database, ids) => database.query<{ id: string; allianceId: string; roleId: string }[]>`
    SELECT guild_id AS id, alliance_id AS "allianceId", role_id AS "roleId" FROM memberships WHERE guild_id = ${anyOf(ids)}`,
);

/** The alliance that a guild is in, by the table that decides it. */
export async function allianceOf({ database }: Server, guildId: string): Promise<string | null> {
  return (await membershipsOf(database, [guildId]))[0]?.allianceId ?? null;
}

/** Without a member, removes the guild. */
export function setMember(alliance: Alliance, guildId: string, member?: Member): void {
  const members = withEntry(alliance.cache.members, guildId, member);
  alliance.setCache({ members });
  alliance.set({ memberCount: members.size });
  alliance.write(writeMember({ allianceId: alliance.id, guildId, ...member }));
}

/** Without a kind, removes the request. */
export function setRequest(alliance: Alliance, guildId: string, kind?: Request['kind']): void {
  const request = kind && { kind, at: alliance.cache.requests.get(guildId)?.at ?? new Date(alliance.now) };
  alliance.setCache({ requests: withEntry(alliance.cache.requests, guildId, request) });
  alliance.write(writeRequest({ guildId, ...request }));
}

/** Tells a guild that its membership or its request has changed. */
export function inform(
  alliance: Alliance,
  guildId: string,
  status: 'invited' | 'member' | 'declined' | 'left' | 'kicked',
): void {
  const { id: allianceId, senderId } = alliance;
  const cause = senderId !== '' && senderId !== guildId && { byGuildId: senderId };
  alliance.send(alliancesContract.messages.changed, guildId, { allianceId, status, ...cause });
}
