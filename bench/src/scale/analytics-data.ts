// A large game's analytics: half a year that is rolled up, and one day that is not.
import type { Database } from '#store';

export const PAST_DAYS = 180;

const TODAY = `(extract(epoch FROM now()) / 86400 - 0.5)::int`;
const YESTERDAY_MS = `(${TODAY} - 1) * 86400000::bigint`;
const CURRENCIES = `unnest('{EUR,USD,JPY,GBP,KRW,BRL,CAD,AUD,CHF,SEK,NOK,DKK,PLN,MXN,INR,TWD,HKD,TRY,NZD,SGD}'::text[]) currency`;
const FIGURES = `unnest('{purchases,refunds,grossMicros,refundedMicros}'::text[]) figure`;
const ARMS = `generate_series(1, 20) experiment, unnest('{control,changed}'::text[]) arm`;

/** The statements that store the daily totals of `variety` assets, and of a tenth as many products. */
export function pastTotals(variety: number, days = PAST_DAYS): string[] {
  const past = `generate_series(${TODAY} - ${days}, ${TODAY} - 2) AS past(day)`;
  const totals = [
    `metric, '', day, '' FROM ${past}, unnest('{founded,active,weekly,monthly}'::text[]) metric`,
    `'returned', age::text, day, '' FROM ${past}, unnest('{1,2,3,4,5,6,7,14,30,60,90}'::int[]) age`,
    `'step', 'tutorial', day, 'step-' || step FROM ${past}, generate_series(1, 20) step`,
    `'entries', 'item:' || asset, 0, '' FROM generate_series(1, ${variety}) asset`,
    `flow, 'item:' || asset, day, 'reason-' || reason
     FROM ${past}, unnest('{sources,sinks}'::text[]) flow, generate_series(1, ${variety}) asset, generate_series(1, 10) reason`,
    `'sales.' || figure, 'real', day, currency FROM ${past}, ${FIGURES}, ${CURRENCIES}`,
    `'product.' || figure, 'real ' || currency, day, 'apple product-' || product
     FROM ${past}, ${FIGURES}, ${CURRENCIES}, generate_series(1, ${variety} / 10) product`,
    `'arm.' || figure, 'past-' || experiment, day, arm
     FROM ${past}, ${ARMS}, unnest('{joined,returned.1,returned.7,returned.30}'::text[]) figure WHERE day % 6 = experiment % 6`,
  ];
  return totals.map(
    (rows) => `INSERT INTO analytics_totals SELECT *, 1000 FROM (SELECT ${rows}) generated ON CONFLICT DO NOTHING`,
  );
}

/** Copies the one guild that exists. */
export async function storePast(database: Database, guilds: number, variety: number): Promise<void> {
  const statements = [
    `INSERT INTO guilds (id, name, slug, document) SELECT gen_random_uuid(), 'Guild ' || n, 'guild ' || n, document
     FROM guilds, generate_series(1, ${guilds}) n`,
    `INSERT INTO analytics_guilds SELECT id, jsonb_build_object('purchases', '{}'::jsonb,
       'days', (SELECT jsonb_agg(day) FROM generate_series(${TODAY} - 90, ${TODAY} - 2, 4) day),
       'experiments', jsonb_build_object('welcome', jsonb_build_object('arm', 'gift', 'joinedAt', ${YESTERDAY_MS} - 7689600000)))
     FROM guilds WHERE slug LIKE 'guild %' ON CONFLICT DO NOTHING`,
    ...pastTotals(variety),
    'VACUUM ANALYZE',
  ];
  for (const statement of statements) await database.$executeRawUnsafe(statement);
}

/** Each active guild has a visit and ten ledger rows, and one in fifty a purchase. It is one commit, as after an outage. */
export const storeYesterday = (database: Database, active: number) =>
  database.$executeRawUnsafe(`
    WITH active AS (
      SELECT guild_id, row_number() OVER () AS n, ${YESTERDAY_MS} + 43200000 AS at FROM analytics_guilds LIMIT ${active}
    ), entries AS (
      INSERT INTO ledger (owner_id, number, asset, amount, balance, reason, transfer, at)
      SELECT guild_id, 1000 + k, 'item:' || 1 + (n + k) % 10, 1, 1, 'reason-' || k, false, to_timestamp(at / 1000)
      FROM active, generate_series(1, 10) k)
    INSERT INTO analytics_facts (guild_id, fact)
    SELECT guild_id, jsonb_build_object('at', at, 'foundedAt', 0) || fact FROM active, LATERAL (
      SELECT '{"type": "visit", "arms": {}}'::jsonb AS fact
      UNION ALL SELECT '{"type": "paid", "purchaseId": "one", "productId": "gem-purse", "store": "apple", "sandbox": false,
        "currency": "EUR", "micros": 990000, "isRefunded": false}' WHERE n % 50 = 0) facts`);
