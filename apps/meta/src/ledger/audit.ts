import { DAY_MS } from '#content';
import { now } from '#platform';
import type { Game } from '#server';
import type { Database } from '#store';
import { DEBT_PREFIX } from './book.js';

const FINDINGS_PER_CHECK = 100;

const BOOKS = 'SELECT id, document FROM guilds UNION ALL SELECT id, document FROM shared_actors';

/** Each query gives an `owner` and a `message` for everything that is wrong. */
const CHECKS = {
  holdings: `
    WITH held AS (
      SELECT id AS owner, key AS asset, value::bigint AS amount
      FROM (${BOOKS}) books, jsonb_each_text(document -> 'holdings')
      UNION ALL SELECT id, '${DEBT_PREFIX}' || key, value::bigint FROM guilds, jsonb_each_text(document -> 'debts')
    ), posted AS (SELECT owner_id AS owner, asset, sum(amount) AS amount FROM ledger GROUP BY 1, 2)
    SELECT owner, format('holds %s of %s, but its ledger says %s', coalesce(h.amount, 0), asset, coalesce(p.amount, 0)) AS message
    FROM held h FULL JOIN posted p USING (owner, asset) WHERE coalesce(h.amount, 0) <> coalesce(p.amount, 0)`,
  balances: `
    SELECT owner_id AS owner, format('entry %s shows a balance of %s, where the sum is %s', number, balance, total) AS message
    FROM (SELECT *, sum(amount) OVER (PARTITION BY owner_id, asset ORDER BY number) AS total FROM ledger) entries
    WHERE balance <> total OR balance < 0`,
  entries: `
    SELECT id AS owner, format('has %s ledger entries, but counted %s', coalesce(total, 0), document ->> 'ledgerLength') AS message
    FROM (${BOOKS}) books LEFT JOIN (SELECT owner_id AS id, count(*) AS total FROM ledger GROUP BY 1) counts USING (id)
    WHERE coalesce(total, 0) <> (document ->> 'ledgerLength')::int`,
  battles: `
    WITH due AS (
      SELECT guild_id AS owner, id::text AS reference, reason, key AS asset, value::bigint * sign AS amount
      FROM battles, LATERAL (VALUES
        ('battle.cost', cost, -1),
        ('battle.refund', CASE WHEN status = 'failed' THEN cost END, 1),
        ('battle.reward', rewards, 1)) AS payments (reason, amounts, sign),
        jsonb_each_text(amounts)
    ), paid AS (
      SELECT owner_id AS owner, reference, reason, asset, sum(amount) AS amount
      FROM ledger WHERE reason LIKE 'battle.%' GROUP BY 1, 2, 3, 4)
    SELECT owner, format('%s of battle %s is %s of %s, but %s was due',
      reason, reference, coalesce(p.amount, 0), asset, coalesce(d.amount, 0)) AS message
    FROM due d FULL JOIN paid p USING (owner, reference, reason, asset) WHERE coalesce(d.amount, 0) <> coalesce(p.amount, 0)`,
};

/** The kernel's checks and the plugins', by name. */
export function auditChecks({ plugins }: Game): Record<string, string> {
  const moves = [
    'SELECT asset, amount FROM ledger WHERE transfer',
    'SELECT key, value::bigint FROM outbox, jsonb_each_text(goods) WHERE NOT minted',
    ...plugins.flatMap(({ goodsInTransit }) =>
      goodsInTransit ? `SELECT asset, amount FROM (${goodsInTransit}) held` : [],
    ),
  ];
  const transfers = `
    SELECT NULL::uuid AS owner, format('what was sent and received of %s differs by %s', asset, sum(amount)) AS message
    FROM (${moves.join(' UNION ALL ')}) moves GROUP BY asset HAVING sum(amount) <> 0`;
  return Object.assign({}, ...plugins.map((plugin) => plugin.auditChecks), CHECKS, { transfers }) as Record<
    string,
    string
  >;
}

export interface Finding {
  readonly check: string;
  readonly owner: string | null;
  readonly message: string;
}

export interface AuditReport {
  readonly guilds: number;
  readonly entries: number;
  readonly battles: number;
  readonly inTransit: number;
  readonly problems: Finding[];
}

/** Checks everything in one snapshot, so it may run beside live servers. */
export function audit(database: Database, game: Game): Promise<AuditReport> {
  return database.$transaction(
    async (snapshot) => {
      await snapshot.$executeRaw`SET LOCAL statement_timeout = 0`;
      const problems: Finding[] = [];
      for (const [check, sql] of Object.entries(auditChecks(game))) {
        const rows = await snapshot.$queryRawUnsafe<Omit<Finding, 'check'>[]>(`${sql} LIMIT ${FINDINGS_PER_CHECK}`);
        problems.push(...rows.map((row) => ({ check, ...row })));
      }
      return {
        guilds: await snapshot.guild.count(),
        entries: await snapshot.ledgerEntry.count(),
        battles: await snapshot.battle.count(),
        inTransit: await snapshot.message.count({ where: { dueAt: { lte: new Date(now()) } } }),
        problems,
      };
    },
    { isolationLevel: 'RepeatableRead', timeout: DAY_MS },
  );
}
