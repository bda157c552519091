import { hash } from 'node:crypto';
import { writer } from '#actors';
import { addressTaken, DEVICE, EMAIL, LINK_IDENTITY, type NewIdentity, VERIFY_EMAIL } from '#platform';
import { api, type IdentityView, LIMITS, Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { requireRoom } from '#server';
import type { Database, IdentityRow } from '#store';
import type { GuildDraft } from '../guild/draft.js';
import { commandWithLookup, type Handler, query } from '../guild/handlers.js';
import { type ReadContext, requireLiving } from '../guild/read-context.js';
import type { GuildDocument } from '../guild/state.js';
import { isSuspended, linkTime } from './suspension.js';

export const identitiesOf = (database: Database, guildId: string) =>
  database.identity.findMany({ where: { guildId }, orderBy: [{ createdAt: 'asc' }, { subject: 'asc' }] });

type Linked = Pick<IdentityRow, 'provider' | 'subject' | 'createdAt'>;

const idOf = ({ provider, subject }: Linked) => hash('sha256', JSON.stringify([provider, subject]), 'hex').slice(0, 32);

const identityView = (document: GuildDocument, row: Linked & Partial<IdentityRow>): IdentityView => ({
  id: idOf(row),
  provider: row.provider,
  subject: row.provider === DEVICE ? null : (row.displacedFrom ?? row.subject),
  linkedAt: row.createdAt.toISOString(),
  suspended: isSuspended(document, row),
  verified: row.provider === EMAIL ? !!row.verifiedAt : null,
  displaced: !!row.displacedFrom,
});

export const identityViews = async (database: Database, { id, state }: ReadContext): Promise<IdentityView[]> =>
  (await identitiesOf(database, id)).map((row) => identityView(state.document, row));

/**
 * There is no ON CONFLICT on purpose. If another guild has just taken the identity, the commit fails and the command
 * runs again.
 */
const insertIdentity = writer<Linked & { passwordHash?: string; verifiedAt: Date | null }>({
  columns: {
    provider: 'text',
    subject: 'text',
    passwordHash: 'text',
    createdAt: 'timestamptz',
    verifiedAt: 'timestamptz',
  },
  sql: (source) =>
    `INSERT INTO identities (guild_id, provider, subject, password_hash, created_at, verified_at) SELECT * FROM ${source}`,
});

const renewIdentity = writer<Linked>({
  columns: { provider: 'text', subject: 'text', createdAt: 'timestamptz' },
  sql: (source) => `
    UPDATE identities i SET created_at = r."createdAt" FROM ${source} r
    WHERE (i.provider, i.subject, i.guild_id) = (r.provider, r.subject, r.actor)`,
});

const markVerified = writer<{ subject: string; verifiedAt: Date }>({
  columns: { subject: 'text', verifiedAt: 'timestamptz' },
  sql: (source) => `
    UPDATE identities i SET verified_at = r."verifiedAt" FROM ${source} r
    WHERE (i.provider, i.subject, i.guild_id) = ('${EMAIL}', r.subject, r.actor)`,
});

const deleteIdentity = writer<{ provider: string; subject: string }>({
  columns: { provider: 'text', subject: 'text' },
  sql: (source) => `
    DELETE FROM identities i USING ${source} r WHERE (i.provider, i.subject, i.guild_id) = (r.provider, r.subject, r.actor)`,
});

function link(
  draft: GuildDraft,
  { isVerified, ...identity }: NewIdentity,
  [mine, taken]: [IdentityRow[], IdentityRow | null],
): IdentityView {
  const row = { ...identity, createdAt: linkTime(draft), verifiedAt: isVerified ? new Date(draft.now) : null };
  if (taken?.guildId === draft.id) {
    if (!isSuspended(draft.document, taken)) throw new Problem('already_there', 'This is linked to the guild already.');
    draft.writes.push(renewIdentity(row));
    return identityView(draft.document, row);
  }
  const oldAddress = identity.provider === EMAIL ? mine.find(({ provider }) => provider === EMAIL) : undefined;
  if (oldAddress && !oldAddress.displacedFrom)
    throw new Problem('already_there', 'The guild has an email address. Unlink that first.');
  if (taken?.provider === EMAIL) throw addressTaken(taken);
  if (taken)
    throw new Problem('identity_taken', 'This signs in to another guild. Unlink it there, or delete that guild.');
  if (oldAddress) draft.writes.push(deleteIdentity({ provider: EMAIL, subject: oldAddress.subject }));
  else requireRoom(mine.length + 1, LIMITS.identitiesPerGuild, 'ways of signing in');
  draft.writes.push(insertIdentity(row));
  return identityView(draft.document, row);
}

function verify(draft: GuildDraft, { email }: { email: string }, mine: IdentityRow[]): IdentityView {
  requireLiving(draft);
  if (mine.some(({ displacedFrom }) => displacedFrom === email))
    throw new Problem('identity_taken', 'Another guild has proved this address. Link another one.');
  const row = mine.find(({ provider, subject }) => provider === EMAIL && subject === email);
  if (!row) throw new Problem('not_found', 'The guild does not have this address.');
  const verifiedAt = row.verifiedAt ?? new Date(draft.now);
  if (!row.verifiedAt) draft.writes.push(markVerified({ subject: email, verifiedAt }));
  return identityView(draft.document, { ...row, verifiedAt });
}

export const identities = (database: Database): Handler[] => [
  query(api.listIdentities, async (guild) => ({ identities: await identityViews(database, guild) })),

  {
    op: LINK_IDENTITY,
    lookup: ({ id }, { provider, subject }: NewIdentity) =>
      Promise.all([
        identitiesOf(database, id),
        database.identity.findUnique({ where: { provider_subject: { provider, subject } } }),
      ]),
    command: link,
  },

  { op: VERIFY_EMAIL, lookup: ({ id }) => identitiesOf(database, id), command: verify },

  commandWithLookup(
    admin.verifyPlayerEmail,
    ({ id }) => identitiesOf(database, id),
    (draft, input, mine) => {
      draft.audit({ target: draft.id, details: {} });
      return verify(draft, input, mine);
    },
  ),

  commandWithLookup(
    api.unlinkIdentity,
    ({ id }) => identitiesOf(database, id),
    (draft, { id }, mine) => {
      const row = mine.find((other) => idOf(other) === id);
      if (!row) throw new Problem('not_found', `The guild has no identity "${id}".`);
      if (mine.every((other) => other === row || isSuspended(draft.document, other)))
        throw new Problem('last_identity', 'Link another way of signing in first.');
      draft.writes.push(deleteIdentity({ provider: row.provider, subject: row.subject }));
      return {};
    },
  ),
];
