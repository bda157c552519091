// What it costs PostgreSQL to clear away old replays, with the vacuum that frees their space.
import { strictEqual } from 'node:assert';
import { Retention } from '#meta';
import { Database, migrate } from '#store';
import { startPostgres } from '#store/scratch';
import { quick } from '../quick.js';
import { battleId } from '../scale/ids.js';
import { report } from '../servers/compare.js';
import { cpuMicros } from '../servers/cpu.js';
import { atEnd, postgresPid, serverSuite } from '../servers/deployments.js';

const [DAYS, REPLAYS_A_DAY] = [10, quick ? 100 : 50_000];
const DAY_MS = 86_400_000;
/** Hashes, which compress no further, of about the size of a stored replay. */
const LOG = `(SELECT string_agg(sha512(int4send(part)), '') FROM generate_series(1, 25) part)`;

await serverSuite(async () => {
  const postgres = await startPostgres();
  atEnd(postgres.close);
  await migrate(postgres.url);
  const database = new Database(postgres.url, { connections: 1, statementTimeoutMs: 600_000 });
  atEnd(() => database.$disconnect());
  const [time, count] = [Date.now(), DAYS * REPLAYS_A_DAY];
  const position = async () =>
    (await database.query<[{ bytes: number }]>`SELECT (pg_current_wal_insert_lsn() - '0/0')::float8 AS bytes`)[0].bytes;

  const rows: Record<string, object> = {};
  async function measure(name: string, replays: number, work: () => Promise<unknown>): Promise<void> {
    const cpu = () => cpuMicros({ postgres: postgresPid(postgres.dir) }).postgres!;
    const [micros, bytes] = [cpu(), await position()];
    await work();
    rows[name] = {
      'CPU µs a replay': Number(((cpu() - micros) / replays).toFixed(1)),
      'WAL bytes a replay': Math.round(((await position()) - bytes) / replays),
    };
  }

  await measure('storing, in bulk', count, () =>
    database.$executeRawUnsafe(`
      INSERT INTO replays SELECT ${battleId(`${time} - n * ${DAY_MS / REPLAYS_A_DAY}::bigint`, 'n')}, ${LOG}
      FROM generate_series(${count}, 1, -1) n`),
  );
  await database.$executeRaw`VACUUM ANALYZE replays`;
  await database.$executeRaw`CHECKPOINT`;
  const retention = new Retention(database, DAYS - 1, async () => {});
  await measure('clearing the oldest day', REPLAYS_A_DAY, () => retention.sweep(time - 1));
  await measure('its vacuum', REPLAYS_A_DAY, () => database.$executeRaw`VACUUM replays`);
  strictEqual(await database.replay.count(), count - REPLAYS_A_DAY);
  report(`${count} replays of ${DAYS} days`, rows);
});
