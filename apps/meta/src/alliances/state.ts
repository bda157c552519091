import { writer } from '#actors';
import type { AllianceRole } from '#protocol';
import type { Database } from '#store';
import type { Book } from '../ledger/book.js';
import { type Step, upgrade } from '../rules/formats.js';

export const ALLIANCE = 'alliance';
/** The role of every new member. */
export const BASE_ROLE = 'member';

export interface AllianceDocument extends Book {
  readonly format: number;
  readonly version: number;
  readonly name: string;
  readonly description: string;
  readonly open: boolean;
  /** Null before it is founded and after its last member has left. */
  readonly leaderId: string | null;
  readonly memberCount: number;
  /** The number of the last message when some were erased, so that no number is used twice. */
  readonly chatFloor: number;
  readonly roles: readonly AllianceRole[];
}

export interface Member {
  readonly roleId: string;
  readonly joinedAt: Date;
}

export interface Request {
  readonly kind: 'application' | 'invitation';
  readonly at: Date;
}

export interface AllianceState {
  readonly document: AllianceDocument;
  readonly members: ReadonlyMap<string, Member>;
  readonly requests: ReadonlyMap<string, Request>;
  readonly chatLength: number;
  /** The last few seconds of chat, against spam. */
  readonly recentChat: readonly { readonly guildId: string; readonly text: string; readonly at: number }[];
}

const STEPS: readonly Step[] = [];

export const UNFOUNDED: AllianceDocument = {
  format: STEPS.length + 1,
  version: 0,
  holdings: {},
  ledgerLength: 0,
  name: '',
  description: '',
  open: false,
  leaderId: null,
  memberCount: 0,
  chatFloor: 0,
  roles: [
    { id: BASE_ROLE, name: 'Member', rank: 0, permissions: ['chat'] },
    { id: 'officer', name: 'Officer', rank: 50, permissions: ['chat', 'invite', 'kick', 'war'] },
  ],
};

/** Names that differ only in letter case, width or spacing are the same name. */
export const slugOf = (name: string) => name.normalize('NFKC').toLowerCase().replaceAll(/\s+/g, ' ');

export const readDocument = (stored: unknown) => upgrade(stored, STEPS, UNFOUNDED);

const upsertAlliance = writer<{ id: string; slug: string | null; document: AllianceDocument }>({
  columns: { id: 'uuid', slug: 'text', document: 'jsonb' },
  key: () => '',
  sql: (source) => `
    INSERT INTO alliances (id, slug, document) SELECT id, slug, document FROM ${source}
    ON CONFLICT (id) DO UPDATE SET slug = excluded.slug, document = excluded.document`,
});

export const writeAlliance = (id: string, document: AllianceDocument) =>
  upsertAlliance({ id, slug: document.leaderId && slugOf(document.name), document });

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
export const writeRequest = writer<{ guildId: string } & Partial<Request>>({
  columns: { guildId: 'uuid', kind: 'text', at: 'timestamptz' },
  key: ({ guildId }) => guildId,
  sql: (source) => [
    `INSERT INTO alliance_requests (alliance_id, guild_id, kind, at) SELECT * FROM ${source} WHERE kind IS NOT NULL
     ON CONFLICT (alliance_id, guild_id) DO UPDATE SET kind = excluded.kind, at = excluded.at`,
    `DELETE FROM alliance_requests q USING ${source} r WHERE r.kind IS NULL AND (q.alliance_id, q.guild_id) = (r.actor, r."guildId")`,
  ],
});

export async function loadAlliance(database: Database, allianceId: string): Promise<AllianceState> {
  const row = await database.alliance.findUnique({ where: { id: allianceId } });
  const where = { allianceId };
  const [members, requests, lastChat] = await Promise.all([
    database.membership.findMany({ where }),
    database.allianceRequest.findMany({ where, orderBy: { at: 'asc' } }),
    database.chatMessage.findFirst({ where, orderBy: { number: 'desc' } }),
  ]);
  const document = row ? readDocument(row.document) : UNFOUNDED;
  return {
    document,
    members: new Map(members.map(({ guildId, roleId, joinedAt }) => [guildId, { roleId, joinedAt }])),
    requests: new Map(requests.map(({ guildId, kind, at }) => [guildId, { kind: kind as Request['kind'], at }])),
    chatLength: Math.max(lastChat?.number ?? 0, document.chatFloor),
    recentChat: [],
  };
}

/** The alliance that a guild is in, by the table that decides it. */
export async function allianceOf(database: Database, guildId: string): Promise<string | null> {
  return (await database.membership.findUnique({ where: { guildId } }))?.allianceId ?? null;
}
