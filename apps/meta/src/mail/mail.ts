// Anyone may insert mail. Only a guild's actor marks and claims it, so each attachment is taken once.
import { writer } from '#actors';
import { api, Problem } from '#protocol';
import { type Database, Prisma } from '#store';
import { type Handler, informed, read, type Seen } from '../guild/handlers.js';
import { guildView } from '../guild/view.js';
import type { Holdings } from '../ledger/book.js';
import { paged } from '../rules/collections.js';

interface Row {
  readonly id: number;
  readonly subject: string;
  readonly body: string;
  readonly details: Record<string, unknown>;
  readonly attachments: Holdings;
  readonly sentAt: Date;
  readonly expiresAt: Date | null;
  /** Null until it has been read. */
  readonly claimed: boolean | null;
}

const writeMark = writer<{ id: number; claimed: boolean }>({
  columns: { id: 'bigint', claimed: 'boolean' },
  sql: (source) => `
    INSERT INTO mail_marks (guild_id, mail_id, claimed) SELECT * FROM ${source}
    ON CONFLICT (guild_id, mail_id) DO UPDATE SET claimed = excluded.claimed`,
});

/** The guild's own mail and that to all, each read backward along the index. */
function newest(database: Database, { id, state }: Seen, from: number, upTo: number, count: number): Promise<Row[]> {
  const part = (whose: Prisma.Sql) => Prisma.sql`(
    SELECT * FROM mail WHERE ${whose} AND id BETWEEN ${from} AND ${upTo} AND (expires_at IS NULL OR expires_at > now())
    ORDER BY guild_id DESC, id DESC LIMIT ${count})`;
  return database.$queryRaw`
    SELECT id::float8, subject, body, details, attachments, sent_at AS "sentAt", expires_at AS "expiresAt",
      (SELECT claimed FROM mail_marks WHERE guild_id = ${id}::uuid AND mail_id = id)
    FROM (${part(Prisma.sql`guild_id = ${id}::uuid`)}
      UNION ALL ${part(Prisma.sql`guild_id IS NULL AND sent_at >= ${new Date(state.document.foundedAt)}`)}) mail
    ORDER BY id DESC LIMIT ${count}`;
}

export function mail(database: Database): Handler[] {
  async function find(seen: Seen, { id }: { id: number }): Promise<Row> {
    const [row] = await newest(database, seen, id, id, 1);
    if (!row) throw new Problem('not_found', `The guild has no mail ${id}.`);
    return row;
  }

  return [
    read(api.listMail, async (seen, { before = Number.MAX_SAFE_INTEGER, limit }) => {
      const [rows, next] = paged(await newest(database, seen, 0, before - 1, limit + 1), limit, ({ id }) => id);
      const mail = rows.map(({ claimed, sentAt, expiresAt, ...row }) => ({
        ...row,
        read: claimed !== null,
        claimed: claimed === true,
        sentAt: sentAt.toISOString(),
        expiresAt: expiresAt?.toISOString() ?? null,
      }));
      return { mail, next };
    }),

    informed(api.markMailRead, find, (draft, { id }, { claimed }) => {
      if (claimed === null) draft.writes.push(writeMark({ id, claimed: false }));
      return {};
    }),

    informed(api.claimMail, find, (draft, { id }, { claimed, attachments }) => {
      if (claimed) throw new Problem('already_claimed', `The attachments of mail ${id} have been taken.`);
      draft.post(attachments, { reason: 'mail', reference: `${id}` });
      draft.writes.push(writeMark({ id, claimed: true }));
      return { rewards: attachments, guild: guildView(draft) };
    }),
  ];
}
