// Mail to a segment. Each guild that it is for gets a copy, so the guild keeps it even if it leaves the segment.
import {
  type Chore,
  type ChoreContext,
  type OperatorReader,
  paged,
  Prisma,
  shareBefore,
  tryReadFacts,
  writer,
} from '#server';
import type { mailContract } from './contract/index.js';
import { insertMailFrom, type Letter, LETTER_COLUMNS } from './inbox.js';

type Contract = typeof mailContract;

/** Players' calls wait while a page is read. */
const GUILDS_PER_PAGE = 200;

export const migrations = [
  `CREATE TABLE mailings (
     id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, segment_id text NOT NULL, requires jsonb NOT NULL,
     letter jsonb NOT NULL, operator text NOT NULL, sent_at timestamptz NOT NULL,
     last_guild_id uuid, recipients int NOT NULL DEFAULT 0, finished_at timestamptz);
   CREATE INDEX ON mailings (id) WHERE finished_at IS NULL;`,
];

interface Mailing {
  readonly segmentId: string;
  /** As it was when the mail was sent, so that a release cannot change who gets it. */
  readonly requires: string | boolean;
  readonly letter: Letter;
  readonly operator: string;
  readonly sentAt: Date;
}

interface Row extends Mailing {
  readonly id: number;
  /** Guilds are looked at in the order of their ids. */
  readonly lastGuildId: string | null;
  readonly recipients: number;
  readonly finishedAt: Date | null;
}

const SELECT = Prisma.sql`
  SELECT id, segment_id AS "segmentId", requires, letter, operator, sent_at AS "sentAt",
    last_guild_id AS "lastGuildId", recipients, finished_at AS "finishedAt" FROM mailings`;

const COLUMNS = Object.entries(LETTER_COLUMNS).map(([name, type]) => `"${name}" ${type}`);
const COPY_LETTER = insertMailFrom(
  `unnest($1::uuid[]) "guildId", jsonb_to_record($2::jsonb) AS letter(${COLUMNS.join()})`,
);

export const insertMailing = writer<Mailing>({
  columns: { segmentId: 'text', requires: 'jsonb', letter: 'jsonb', operator: 'text', sentAt: 'timestamptz' },
  sql: (source) => `
    INSERT INTO mailings (segment_id, requires, letter, operator, sent_at)
    SELECT "segmentId", requires, letter, operator, "sentAt" FROM ${source}`,
});

/** The copies and the place that was reached are one commit, so no guild gets two. Gives undefined with nothing to do. */
const deliverPage = (server: ChoreContext<Contract>) =>
  server.database.$transaction(async (transaction) => {
    const [mailing] = await transaction.$queryRaw<Row[]>`
      ${SELECT} WHERE finished_at IS NULL ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED`;
    if (!mailing) return undefined;
    const { id, requires, letter, sentAt, lastGuildId } = mailing;
    // Nobody could read a copy of an expired letter, so none must count as a recipient.
    const hasExpired = !!letter.expiresAt && Date.parse(letter.expiresAt) <= server.now;
    const page = hasExpired ? [] : await server.scanGuilds({ after: lastGuildId ?? undefined, limit: GUILDS_PER_PAGE });
    const guildIds = page
      .filter((guild) => guild.foundedAt <= +sentAt && tryReadFacts(guild, () => guild.meets(requires)))
      .map((guild) => guild.id);
    await transaction.$executeRawUnsafe(COPY_LETTER, guildIds, JSON.stringify({ ...letter, sentAt }));
    const last = page[GUILDS_PER_PAGE - 1]?.id ?? null;
    await transaction.$executeRaw`
      UPDATE mailings SET last_guild_id = ${last}::uuid, recipients = recipients + ${guildIds.length}::int,
        finished_at = ${last ? null : new Date(server.now)}::timestamptz WHERE id = ${id}`;
    return guildIds;
  });

export const deliverMailings: Chore<Contract> = {
  everyMs: 3000,
  async run(server) {
    const waiting = await server.database.query<unknown[]>`SELECT id FROM mailings WHERE finished_at IS NULL LIMIT 1`;
    while (waiting.length > 0 && !server.signal.aborted) {
      const guildIds = await deliverPage(server);
      if (!guildIds) return;
      if (guildIds.length > 0) server.notify(guildIds, 'mail.received', {});
    }
  },
};

export async function listMailings(
  { database }: OperatorReader<Contract>,
  { cursor, limit }: { cursor?: string | undefined; limit: number },
) {
  const rows = await database.query<Row[]>`
    ${SELECT} WHERE id < ${Number(cursor ?? 2 ** 31)}::bigint ORDER BY id DESC LIMIT ${limit + 1}`;
  const [page, next] = paged(rows, limit, ({ id }) => `${id}`);
  const items = page.map(({ letter: { subject, attachments = {} }, sentAt, finishedAt, lastGuildId, ...row }) => ({
    ...row,
    subject,
    attachments,
    sentAt: sentAt.toISOString(),
    progress: finishedAt ? 1 : lastGuildId ? shareBefore(lastGuildId) : 0,
    finishedAt: finishedAt?.toISOString() ?? null,
  }));
  return { items, next };
}
