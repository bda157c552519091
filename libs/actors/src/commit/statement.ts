// A whole group commit is one statement, and so one round trip and one transaction.
import { LRUCache } from 'lru-cache';
import { Histogram } from 'prom-client';
import type { CommitConnection } from '#store';
import { type Cell, encodeColumn, selectColumns } from './columns.js';
import type { Writer } from './writer.js';

/**
 * A commit only ever finds rows by their keys. Left to itself, the planner would plan each commit anew, or keep a
 * plan that scans a table which was empty at the time. It hardly waits for a lock, since others wait behind it.
 * Large values are compressed with LZ4 where the server has it, which takes a fraction of the default's time.
 */
export const COMMIT_TUNING = `
  SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
  SET lock_timeout = 50;
  SELECT set_config(name, 'lz4', false) FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY (enumvals)`;

/**
 * `$1` is the lease's epoch, `$2` the actors' turns, and the rest the columns of each writer's rows.
 * The lock on the lease keeps it from being taken over until this commit has ended.
 * `IS TRUE` makes its test a hash lookup and not a join.
 * A turn wins if its version is the next one and none of its idempotency keys is spent.
 */
function build(writers: readonly Writer[]): string {
  let parameter = 3;
  const changes = writers.flatMap(({ columns, sql }, index) => {
    const rows = selectColumns(columns, parameter);
    parameter += columns.length;
    return [
      `r${index} AS (SELECT * FROM (${rows}) r WHERE (actor IN (SELECT id FROM won)) IS TRUE)`,
      ...[sql(`r${index}`)].flat().map((statement, part) => `w${index}_${part} AS (${statement})`),
    ];
  });
  const parts = [
    'lease AS (SELECT FROM leases WHERE epoch = $1 FOR KEY SHARE)',
    'turns AS (SELECT * FROM json_to_recordset($2::json) AS t(id uuid, version bigint, seq bigint, keys text[]))',
    `won AS (
      INSERT INTO actors AS a (id, version, push_seq)
      SELECT id, version, seq FROM turns t
      WHERE EXISTS (SELECT FROM lease)
        AND (keys IS NULL OR (SELECT true FROM receipts WHERE actor_id = t.id AND key = ANY (t.keys) LIMIT 1) IS NULL)
      ON CONFLICT (id) DO UPDATE SET version = excluded.version, push_seq = excluded.push_seq
      WHERE a.version = excluded.version - 1
      RETURNING id)`,
    ...changes,
  ];
  return `WITH ${parts.join(',\n')}
    SELECT CASE WHEN EXISTS (SELECT FROM lease)
      THEN array_to_string(ARRAY(SELECT id FROM turns EXCEPT SELECT id FROM won), ',') END AS lost`;
}

/** `lost` lists the actors whose turns were not written. It is null if the lease is gone, and then none was. */
type CommitResult = [{ lost: string | null }];

/** Each mix of writers needs its own statement, so the cache must be bounded. */
const statements = new LRUCache<string, string>({ max: 500 });

function commitStatement(writers: readonly Writer[]): string {
  const key = writers.map(({ number }) => number).join();
  let statement = statements.get(key);
  if (!statement) statements.set(key, (statement = build(writers)));
  return statement;
}

const seconds = new Histogram({ name: 'guildhall_commit_seconds', help: 'Time of a group commit' });
const sizes = new Histogram({
  name: 'guildhall_commit_actors',
  help: 'Actors in a group commit',
  buckets: [1, 4, 16, 64, 256, 1024],
});

/** Returns the ids of the actors whose turns were not written, or undefined if the lease is gone. */
export async function executeCommits(
  connection: CommitConnection,
  commits: readonly { readonly head: object; readonly rows: ReadonlyMap<Writer, readonly Cell[]> }[],
  epoch: number,
): Promise<Set<string> | undefined> {
  const rows = new Map<Writer, Cell[]>();
  for (const commit of commits) {
    for (const [writer, cells] of commit.rows) {
      const all = rows.get(writer) ?? [];
      for (const cell of cells) all.push(cell);
      rows.set(writer, all);
    }
  }
  const writers = [...rows.keys()].sort((a, b) => a.number - b.number);
  const stop = seconds.startTimer();
  const [{ lost }] = await connection.query<CommitResult>(commitStatement(writers), [
    epoch,
    JSON.stringify(commits.map(({ head }) => head)),
    ...writers.flatMap((writer) =>
      writer.columns.map((_, index, { length }) => encodeColumn(rows.get(writer)!, index, length)),
    ),
  ]);
  stop();
  sizes.observe(commits.length);
  return lost === null ? undefined : new Set(lost.split(','));
}
