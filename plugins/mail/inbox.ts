import { type Goods, type GuildReader, Prisma, Problem, type Reward, writer } from '#server';
import type { mailContract } from './contract/index.js';

export type Reader = GuildReader<typeof mailContract, object>;

interface Row {
  readonly id: number;
  readonly subject: string;
  readonly body: string;
  readonly details: Record<string, unknown>;
  readonly attachments: Goods;
  readonly lootTableId: string | null;
  readonly choiceTableId: string | null;
  readonly sentAt: Date;
  readonly expiresAt: Date | null;
  /** Null until it has been read. */
  readonly claimed: boolean | null;
}

export const writeMark = writer<{ id: number; claimed: boolean; rewards?: Goods | undefined }>({
  columns: { id: 'bigint', claimed: 'boolean', rewards: 'jsonb' },
  sql: (source) => `
    INSERT INTO mail_marks (guild_id, mail_id, claimed, rewards) SELECT * FROM ${source}
    ON CONFLICT (guild_id, mail_id) DO UPDATE SET claimed = excluded.claimed, rewards = excluded.rewards`,
});

/** A table that has been retired since the mail was sent gives nothing. */
export const rewardOf = ({ content }: Pick<Reader, 'content'>, row: Row): Reward => ({
  rewards: row.attachments,
  lootTableId: content.find('lootTables', row.lootTableId ?? '')?.id,
  choiceTableId: content.find('lootTables', row.choiceTableId ?? '')?.id,
});

/** The guild's own mail and that to all, each read backward along the index. */
export function newestMail(guild: Reader, from: number, upTo: number, count: number): Promise<Row[]> {
  const { database, id, now, foundedAt } = guild;
  const part = (whose: Prisma.Sql) => Prisma.sql`(
    SELECT * FROM mail WHERE ${whose} AND id BETWEEN ${from} AND ${upTo} AND (expires_at IS NULL OR expires_at > ${new Date(now)})
    ORDER BY guild_id DESC, id DESC LIMIT ${count})`;
  return database.query`
    SELECT id::float8, subject, body, details, attachments, sent_at AS "sentAt", expires_at AS "expiresAt",
      loot_table_id AS "lootTableId", choice_table_id AS "choiceTableId",
      (SELECT claimed FROM mail_marks WHERE guild_id = ${id}::uuid AND mail_id = id)
    FROM (${part(Prisma.sql`guild_id = ${id}::uuid`)}
      UNION ALL ${part(Prisma.sql`guild_id IS NULL AND sent_at >= ${new Date(foundedAt)}`)}) mail
    ORDER BY id DESC LIMIT ${count}`;
}

export async function findMail(guild: Reader, { id }: { id: number }): Promise<Row> {
  const [row] = await newestMail(guild, id, id, 1);
  if (!row) throw new Problem('not_found', `The guild has no mail ${id}.`);
  return row;
}

export interface Letter {
  /** Without one, it is for every guild that was founded before it was sent. */
  readonly guildId?: string;
  readonly subject: string;
  readonly body: string;
  readonly details?: object;
  readonly attachments?: Goods | undefined;
  readonly lootTableId?: string | undefined;
  readonly choiceTableId?: string | undefined;
  readonly expiresAt?: string | undefined;
}

/** The statement that stores a mail for each row of `source`, whose columns are a letter's fields and `sentAt`. */
export const insertMailFrom = (source: string) => `
  INSERT INTO mail (guild_id, subject, body, details, attachments, loot_table_id, choice_table_id, expires_at, sent_at)
  SELECT "guildId", subject, body, coalesce(details, '{}'), coalesce(attachments, '{}'), "lootTableId", "choiceTableId",
    "expiresAt", "sentAt" FROM ${source}`;

export const LETTER_COLUMNS = {
  subject: 'text',
  body: 'text',
  details: 'jsonb',
  attachments: 'jsonb',
  lootTableId: 'text',
  choiceTableId: 'text',
  expiresAt: 'timestamptz',
  sentAt: 'timestamptz',
};

export const insertMail = writer<Letter & { sentAt: Date }>({
  columns: { guildId: 'uuid', ...LETTER_COLUMNS },
  sql: insertMailFrom,
});
