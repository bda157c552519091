// The operators' side of the queue.
import { paged, Prisma, Problem, withLookup } from '#server';
import { type CaseSummary, type CaseView, moderationContract } from './contract/index.js';
import { REPORTS_SHOWN } from './contract/views.js';
import type { Done, Operations, Queue, Server } from './state.js';
import { closeCase } from './tables.js';

const { sql } = Prisma;

type Stored<View, Time extends keyof View> = Omit<View, Time> & { [Key in Time]: Date | Extract<View[Key], null> };

const withTime = <Row extends { at: Date }>(row: Row) => ({ ...row, at: row.at.toISOString() });

async function readCases({ database }: Server, rest: Prisma.Sql): Promise<CaseSummary[]> {
  const rows = await database.query<Stored<CaseSummary, 'openedAt' | 'closedAt'>[]>`
    SELECT id, kind, accused_id AS "accusedId", name, text, channel AS "channelId", number, category,
      report_count AS "reportCount", opened_at AS "openedAt", status, closed_at AS "closedAt", closed_by AS "closedBy", reason
    FROM moderation_cases ${rest}`;
  return rows.map((row) => ({
    ...row,
    openedAt: row.openedAt.toISOString(),
    closedAt: row.closedAt?.toISOString() ?? null,
  }));
}

async function readCase(server: Server, { caseId }: { caseId: number }): Promise<CaseSummary> {
  const [found] = await readCases(server, sql`WHERE id = ${caseId}`);
  if (!found) throw new Problem('not_found', `There is no case ${caseId}.`);
  return found;
}

/** Of two operators who close a case at once, the second is told what the first has decided. */
const closing = (status: 'resolved' | 'dismissed') =>
  withLookup<Queue, { caseId: number; reason: string }, Done, CaseSummary>(readCase, (queue, { reason }, found) => {
    const { id, accusedId } = found;
    if (found.status !== 'open')
      throw moderationContract.problem('case_closed', `Case ${id} was ${found.status} by ${found.closedBy}.`);
    const outcome = {
      id,
      status,
      closedAt: new Date(queue.now).toISOString(),
      closedBy: queue.operator ?? null,
      reason,
    };
    queue.audit({ target: accusedId, details: { caseId: id } });
    queue.write(closeCase(outcome));
    return {};
  });

export const cases: Operations = {
  async listCases(queue, { status, accusedId, cursor, limit }) {
    const [beyond, order] = status === 'open' ? [sql`>`, sql`ASC`] : [sql`<`, sql`DESC`];
    const conditions = [
      sql`status = ${status}`,
      ...(accusedId ? [sql`accused_id = ${accusedId}::uuid`] : []),
      ...(cursor ? [sql`id ${beyond} ${Number(cursor)}`] : []),
    ];
    const rows = await readCases(
      queue,
      sql`WHERE ${Prisma.join(conditions, ' AND ')} ORDER BY id ${order} LIMIT ${limit + 1}`,
    );
    const [items, next] = paged(rows, limit, ({ id }) => String(id));
    return { items, next };
  },

  async getCase(queue, { caseId }) {
    const [summary, reports, context] = await Promise.all([
      readCase(queue, { caseId }),
      queue.database.query<Stored<Omit<CaseView['reports'][number], 'name'>, 'at'>[]>`
        SELECT guild_id AS "guildId", category, comment, at FROM moderation_reports WHERE case_id = ${caseId}
        ORDER BY at, guild_id LIMIT ${REPORTS_SHOWN}`,
      queue.database.query<Stored<CaseView['context'][number], 'at'>[]>`
        SELECT number, guild_id AS "guildId", name, text, battle_id AS "battleId", at FROM moderation_context
        WHERE case_id = ${caseId} ORDER BY number`,
    ]);
    const names = await queue.guildNames(reports.map(({ guildId }) => guildId));
    return {
      ...summary,
      reports: reports.map((report) => ({ ...withTime(report), name: names.get(report.guildId) ?? '' })),
      context: context.map(withTime),
    };
  },

  resolveCase: closing('resolved'),
  dismissCase: closing('dismissed'),
};
