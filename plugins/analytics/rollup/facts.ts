// Moves facts into the totals. One transaction deletes a fact and counts it, so it counts once whenever it commits.
import type { Prisma, ReadContext } from '#server';
import type { Fact, Payment, Visit } from '../collect/facts.js';
import type { Contract } from '../contract/index.js';
import { dayOf } from '../days.js';
import { addFacts, type History, newHistory } from './history.js';
import { modeOf, type Totals } from './totals.js';

type Transaction = Prisma.TransactionClient;

/** Few enough that players' calls do not wait long for this process. */
const FACTS_PER_BATCH = 1000;

function countPayment(totals: Totals, { type, at, sandbox, currency, micros, store, productId }: Payment): void {
  const [mode, day, sign] = [modeOf(sandbox), dayOf(at), type === 'refundReversed' ? -1 : 1];
  const [count, money] =
    type === 'paid' ? (['purchases', 'grossMicros'] as const) : (['refunds', 'refundedMicros'] as const);
  for (const [table, place] of [
    ['sales', { subject: mode, day, detail: currency }],
    ['product', { subject: `${mode} ${currency}`, day, detail: `${store} ${productId}` }],
  ] as const) {
    totals.add(`${table}.${count}`, place, sign);
    totals.add(`${table}.${money}`, place, sign * micros);
  }
}

/** Leaves out the guilds whose erasure has been rolled up, so that a late fact brings none back. */
async function historiesOf(
  server: ReadContext<Contract>,
  transaction: Transaction,
  facts: Map<string, (Visit | Payment)[]>,
) {
  const rows = await transaction.$queryRaw<{ id: string; history: History }[]>`
    SELECT guild_id AS id, history FROM analytics_guilds WHERE guild_id = ANY (${[...facts.keys()]}::uuid[])`;
  const histories = new Map(rows.map(({ id, history }) => [id, history]));
  const unknown = [...facts.keys()].filter((id) => !histories.has(id));
  const living = await server.guildNames(unknown);
  const erasing =
    living.size === unknown.length
      ? []
      : await transaction.$queryRaw<{ id: string }[]>`
    SELECT guild_id AS id FROM analytics_facts WHERE fact ->> 'type' = 'erased'`;
  const waiting = new Set(erasing.map(({ id }) => id));
  for (const id of unknown) {
    if (living.has(id) || waiting.has(id)) histories.set(id, newHistory(facts.get(id)![0]!.foundedAt));
  }
  return histories;
}

/** Gives whether more may be waiting. */
export async function rollUpFacts(server: ReadContext<Contract>, transaction: Transaction, totals: Totals) {
  const rows = await transaction.$queryRaw<{ id: bigint; guildId: string; fact: Fact }[]>`
    SELECT id, guild_id AS "guildId", fact FROM analytics_facts ORDER BY id LIMIT ${FACTS_PER_BATCH}`;
  if (rows.length === 0) return false;
  const byGuild = new Map<string, (Visit | Payment)[]>();
  const erased = new Set<string>();
  for (const { guildId, fact } of rows) {
    if ('purchaseId' in fact) countPayment(totals, fact);
    if (fact.type === 'erased') erased.add(guildId);
    else if (fact.type === 'step')
      totals.add('step', { subject: fact.funnelId, day: dayOf(fact.foundedAt), detail: fact.stepId }, 1);
    else byGuild.set(guildId, [...(byGuild.get(guildId) ?? []), fact]);
  }

  const histories = await historiesOf(server, transaction, byGuild);
  for (const [id, history] of histories) addFacts(totals, history, byGuild.get(id)!);
  const kept = [...histories].flatMap(([id, history]) => (erased.has(id) ? [] : { id, history }));
  await transaction.$executeRaw`
    WITH taken AS (DELETE FROM analytics_facts WHERE id = ANY (${rows.map(({ id }) => id)}::bigint[])),
      erased AS (DELETE FROM analytics_guilds WHERE guild_id = ANY (${[...erased]}::uuid[]))
    INSERT INTO analytics_guilds SELECT * FROM json_to_recordset(${JSON.stringify(kept)}::json) AS guild(id uuid, history jsonb)
    ON CONFLICT (guild_id) DO UPDATE SET history = excluded.history`;
  return rows.length === FACTS_PER_BATCH;
}
