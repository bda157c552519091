import { hash } from 'node:crypto';
import { writer } from '#actors';
import { DEVICE, EMAIL, LINK_IDENTITY, type NewIdentity } from '#platform';
import { api, type IdentityView, LIMITS, Problem } from '#protocol';
import type { Database, IdentityRow } from '#store';
import type { Draft } from '../guild/draft.js';
import { type Handler, informed, read } from '../guild/handlers.js';
import { requireRoom } from '../roster/inventory.js';

export const identitiesOf = (database: Database, guildId: string) =>
  database.identity.findMany({ where: { guildId }, orderBy: [{ createdAt: 'asc' }, { subject: 'asc' }] });

export const identityView = ({
  provider,
  subject,
  createdAt,
}: Omit<IdentityRow, 'guildId' | 'passwordHash'>): IdentityView => ({
  id: hash('sha256', JSON.stringify([provider, subject]), 'hex').slice(0, 32),
  provider,
  subject: provider === DEVICE ? null : subject,
  linkedAt: createdAt.toISOString(),
});

/** With no ON CONFLICT: if another guild has just taken the identity, the commit fails and the command is decided again. */
const insertIdentity = writer<NewIdentity & { createdAt: Date }>({
  columns: { provider: 'text', subject: 'text', passwordHash: 'text', createdAt: 'timestamptz' },
  sql: (source) =>
    `INSERT INTO identities (guild_id, provider, subject, password_hash, created_at) SELECT * FROM ${source}`,
});

const deleteIdentity = writer<{ provider: string; subject: string }>({
  columns: { provider: 'text', subject: 'text' },
  sql: (source) => `
    DELETE FROM identities i USING ${source} r WHERE (i.provider, i.subject, i.guild_id) = (r.provider, r.subject, r.actor)`,
});

function link(draft: Draft, identity: NewIdentity, [mine, taken]: [IdentityRow[], IdentityRow | null]): IdentityView {
  if (taken?.guildId === draft.id) throw new Problem('already_there', 'This is linked to the guild already.');
  if (identity.provider === EMAIL && mine.some(({ provider }) => provider === EMAIL)) {
    throw new Problem('already_there', 'The guild has an email address. Unlink that first.');
  }
  if (taken)
    throw new Problem('identity_taken', 'This signs in to another guild. Unlink it there, or delete that guild.');
  requireRoom(mine.length + 1, LIMITS.identitiesPerGuild, 'ways of signing in');
  const row = { ...identity, createdAt: new Date(draft.now) };
  draft.writes.push(insertIdentity(row));
  return identityView(row);
}

export const identities = (database: Database): Handler[] => [
  read(api.listIdentities, async ({ id }) => ({ identities: (await identitiesOf(database, id)).map(identityView) })),

  {
    op: LINK_IDENTITY,
    lookup: ({ id }, { provider, subject }: NewIdentity) =>
      Promise.all([
        identitiesOf(database, id),
        database.identity.findUnique({ where: { provider_subject: { provider, subject } } }),
      ]),
    rule: link,
  },

  informed(
    api.unlinkIdentity,
    ({ id }) => identitiesOf(database, id),
    (draft, { id }, mine) => {
      const row = mine.find((other) => identityView(other).id === id);
      if (!row) throw new Problem('not_found', `The guild has no identity "${id}".`);
      if (mine.length === 1) throw new Problem('last_identity', 'Link another way of signing in first.');
      draft.writes.push(deleteIdentity({ provider: row.provider, subject: row.subject }));
      return {};
    },
  ),
];
