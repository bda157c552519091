// The table `gacha_history` has a row for each call that drew: one draw, or ten.
import { z } from '#contract';
import { type GuildReader, inBatches, paged, pagedSection, Prisma, type StoredData, writer } from '#server';
import type { State } from './banners.js';
import type { gachaContract } from './contract/index.js';
import type { HistoryEntry } from './contract/views.js';

type Reader = GuildReader<typeof gachaContract, State>;

/** The ledger's reason for a price and for what was drawn. Its reference is `BANNER.NUMBER`. */
export const DRAW = 'gacha.draw';

export const insertEntry = writer<HistoryEntry>({
  columns: { number: 'int', bannerId: 'text', isFree: 'boolean', price: 'jsonb', draws: 'jsonb', at: 'timestamptz' },
  storedBytes: ({ draws }) => 200 + JSON.stringify(draws).length,
  sql: (source) => `
    INSERT INTO gacha_history (guild_id, number, banner_id, is_free, price, draws, at)
    SELECT actor, number, "bannerId", "isFree", price, draws, at FROM ${source}`,
});

const eraseHistory = writer<Record<never, never>>({
  columns: {},
  sql: (source) => `DELETE FROM gacha_history WHERE guild_id = ANY (ARRAY(SELECT actor FROM ${source}))`,
});

async function readEntries({ database, id }: Reader, range: Prisma.Sql, limit: number): Promise<HistoryEntry[]> {
  const rows = await database.query<(Omit<HistoryEntry, 'at'> & { at: Date })[]>`
    SELECT number, banner_id AS "bannerId", is_free AS "isFree", price, draws, at FROM gacha_history
    WHERE guild_id = ${id}::uuid AND ${range} LIMIT ${limit}`;
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

export async function historyPage(guild: Reader, before: number | undefined, limit: number) {
  const range = Prisma.sql`number < ${before ?? guild.state.historyLength + 1} ORDER BY number DESC`;
  return paged(await readEntries(guild, range, limit + 1), limit, ({ number }) => number);
}

export const stored: StoredData<typeof gachaContract, State> = {
  migrations: [
    `CREATE TABLE gacha_history (
       guild_id uuid NOT NULL, number int NOT NULL, banner_id text NOT NULL, is_free boolean NOT NULL,
       price jsonb NOT NULL, draws jsonb NOT NULL, at timestamptz(3) NOT NULL, PRIMARY KEY (guild_id, number));
     CREATE INDEX ON gacha_history (at)`,
  ],

  exports: {
    gachaHistory: pagedSection(
      z.int32(),
      (guild, after = 0, limit) => readEntries(guild, Prisma.sql`number > ${after} ORDER BY number`, limit),
      ({ number }) => number,
    ),
  },

  erase: (guild) => guild.write(eraseHistory({})),

  // The ledger outlives the history, which is erased with its guild and cleared when it is old.
  auditChecks: {
    gacha: `
    WITH entries AS (SELECT guild_id AS owner, banner_id || '.' || number AS reference, price, draws FROM gacha_history),
    moves AS (
      SELECT owner, reference, key AS asset, -value::bigint AS due, 0 AS paid FROM entries, jsonb_each_text(price)
      UNION ALL SELECT owner, reference, key, amount.value::bigint, 0
      FROM entries, jsonb_array_elements(draws) draw, jsonb_each_text(draw -> 'rewards') amount
      UNION ALL SELECT owner, l.reference, asset, 0, amount
      FROM ledger l JOIN entries e ON (owner, e.reference) = (owner_id, l.reference) WHERE reason = '${DRAW}')
    SELECT owner, format('the draw %s moved %s of %s, but its history says %s', reference, sum(paid), asset, sum(due)) AS message
    FROM moves GROUP BY owner, reference, asset HAVING sum(paid) <> sum(due)`,
  },

  async clearOld({ database }, before) {
    await inBatches(
      (limit) => database.$executeRaw`
        DELETE FROM gacha_history WHERE (guild_id, number) IN (
          SELECT guild_id, number FROM gacha_history WHERE at < ${before} LIMIT ${limit})`,
    );
  },
};
