import { type Write, writer } from '#actors';
import type { InputOf } from '#protocol';
import type { admin } from '#protocol/admin';
import type { Release } from '../releases/release.js';
import { requireGrantable } from './goods.js';

const insertMail = writer({
  columns: { guildId: 'uuid', subject: 'text', body: 'text', attachments: 'jsonb', expiresAt: 'timestamptz' },
  sql: (source) => `
    INSERT INTO mail (guild_id, subject, body, details, attachments, expires_at)
    SELECT "guildId", subject, body, '{}', attachments, "expiresAt" FROM ${source}`,
});

export const MAIL_NOTICE = { event: 'mail.received', data: {} } as const;

/** Without a guild, to all. */
export function letter(release: Release, input: InputOf<typeof admin.mailEveryone> & { guildId?: string }): Write {
  const { guildId, subject, body, attachments = {}, expiresAt } = input;
  requireGrantable(release, attachments);
  return insertMail({ guildId, subject, body, attachments, expiresAt });
}
