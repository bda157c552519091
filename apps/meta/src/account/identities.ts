import { hash } from 'node:crypto';
import type { IdentityView } from '#protocol';
import type { Database, IdentityRow } from '#store';

export const identitiesOf = (database: Database, guildId: string) =>
  database.identity.findMany({ where: { guildId }, orderBy: [{ createdAt: 'asc' }, { subject: 'asc' }] });

export const identityView = ({
  provider,
  subject,
  createdAt,
}: Omit<IdentityRow, 'guildId' | 'passwordHash'>): IdentityView => ({
  id: hash('sha256', JSON.stringify([provider, subject]), 'hex').slice(0, 32),
  provider,
  subject: provider === 'device' ? null : subject,
  linkedAt: createdAt.toISOString(),
});
