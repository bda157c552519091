// What the kernel must know of the tables `mail` and `mail_marks`.
import { z } from '#contract';
import { amountsAt, pagedSection, Prisma, type StoredData, writer } from '#server';
import type { mailContract } from './contract/index.js';
import { exportedMail, timeline } from './history.js';

const { sql } = Prisma;
const ROWS_PER_SWEEP = 5000;
const omit = { guildId: true } as const;

const eraseMail = writer<Record<never, never>>({
  columns: {},
  sql: (source) =>
    ['mail', 'mail_marks'].map(
      (table) => `DELETE FROM ${table} WHERE guild_id = ANY (ARRAY(SELECT actor FROM ${source}))`,
    ),
});

/** What a mail promises, as a map of amounts. */
const PROMISED = `(attachments || jsonb_build_object(concat('lootTable:', loot_table_id), 1, concat('lootTable:', choice_table_id), 1))`;

const unclaimed = (lost: readonly string[], guildId: string, now: Date) => sql`
  ${Prisma.raw(PROMISED)} ?| ${lost}::text[] AND (expires_at IS NULL OR expires_at > ${now})
  AND NOT EXISTS (SELECT FROM mail_marks WHERE guild_id = ${Prisma.raw(guildId)} AND mail_id = mail.id AND claimed)`;

export const stored: StoredData<typeof mailContract, object> = {
  exports: {
    mail: exportedMail,
    mailMarks: pagedSection(
      z.int(),
      ({ database, id: guildId }, gt, take) =>
        database.mailMark.findMany({ where: { guildId, mailId: { gt } }, orderBy: { mailId: 'asc' }, omit, take }),
      ({ mailId }) => Number(mailId),
    ),
  },

  timeline,

  erase: (guild) => guild.write(eraseMail({})),

  auditChecks: {
    mail: `
    WITH due AS (
      SELECT m.guild_id AS owner, id::text AS reference, key AS asset, value::bigint AS amount
      FROM mail_marks m JOIN mail ON id = mail_id, jsonb_each_text(coalesce(m.rewards, attachments)) WHERE claimed
    ), paid AS (SELECT owner_id AS owner, reference, asset, sum(amount) AS amount FROM ledger WHERE reason = 'mail' GROUP BY 1, 2, 3)
    SELECT owner, format('took %s of %s from mail %s, which held %s', coalesce(p.amount, 0), asset, reference, coalesce(d.amount, 0)) AS message
    FROM due d FULL JOIN paid p USING (owner, reference, asset) WHERE coalesce(d.amount, 0) <> coalesce(p.amount, 0)
      AND EXISTS (SELECT FROM mail WHERE id = reference::bigint)
      AND NOT EXISTS (SELECT FROM guilds WHERE id = owner AND document ->> 'deletedAt' IS NOT NULL)`,
  },

  holders: [
    {
      place: 'mail that is being delivered',
      query: () => sql`
      SELECT asset, id AS holder FROM (
        SELECT id, coalesce(letter -> 'attachments', '{}') AS attachments, letter ->> 'lootTableId' AS loot_table_id,
          letter ->> 'choiceTableId' AS choice_table_id FROM mailings WHERE finished_at IS NULL) letters,
        ${amountsAt(PROMISED, '$')}`,
    },
    {
      place: 'unclaimed mail',
      query: (lost, _, now) => sql`
      SELECT asset, guild_id AS holder FROM mail, ${amountsAt(PROMISED, '$')}
      WHERE guild_id IS NOT NULL AND ${unclaimed(lost, 'mail.guild_id', now)}`,
    },
    {
      place: 'unclaimed mail',
      query: (lost, _, now) => sql`
      SELECT asset, guilds.id AS holder FROM mail, ${amountsAt(PROMISED, '$')}, guilds
      WHERE guild_id IS NULL AND ${unclaimed(lost, 'guilds.id', now)} AND document ->> 'deletedAt' IS NULL
        AND (document -> 'foundedAt')::numeric <= extract(epoch FROM sent_at) * 1000`,
    },
  ],

  /** Mail with attachments that can still be claimed stays. */
  async clearOld({ database, now }, before) {
    for (let count = ROWS_PER_SWEEP; count === ROWS_PER_SWEEP;) {
      [{ count }] = await database.query<[{ count: number }]>`
      WITH gone AS (
        DELETE FROM mail WHERE id = ANY (ARRAY(
          SELECT id FROM mail m WHERE sent_at < ${before} AND (attachments = '{}' AND coalesce(loot_table_id, choice_table_id) IS NULL
            OR expires_at < ${new Date(now)}
            OR EXISTS (SELECT FROM mail_marks WHERE guild_id = m.guild_id AND mail_id = m.id AND claimed)) LIMIT ${ROWS_PER_SWEEP}))
        RETURNING id
      ), unmarked AS (DELETE FROM mail_marks WHERE mail_id IN (SELECT id FROM gone))
      SELECT count(*)::int FROM gone`;
    }
  },
};
