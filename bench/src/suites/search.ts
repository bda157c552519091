// The operators' search among many guilds, half of which have chosen a name of two or three words.
import { ok } from 'node:assert';
import { fillNameKeys, searchNames } from '#plugins';
import { Database, migrate } from '#store';
import { startPostgres } from '#store/scratch';
import { quick } from '../quick.js';
import { report } from '../servers/compare.js';

const [GUILDS, CALLS] = quick ? [400, 3] : [1_000_000, 21];
const FIRST = ['Iron', 'The Red', 'Élodie’s', 'Night', 'Storm', 'The Last', 'Golden'];
const SECOND = ['Wolves', 'Watch', 'Wardens', 'Ravens', 'Company'];

const postgres = await startPostgres();
await migrate(postgres.url);
const database = new Database(postgres.url, { connections: 1, statementTimeoutMs: 3_600_000 });
try {
  await database.$executeRaw`
    INSERT INTO guilds (id, name, slug, document)
    SELECT id, name, lower(name), '{}' FROM (SELECT n, gen_random_uuid() AS id FROM generate_series(1, ${GUILDS}::int) n) ids,
      LATERAL (SELECT CASE WHEN n % 2 = 0 THEN 'Guild ' || left(id::text, 8)
        ELSE concat_ws(' ', (${FIRST}::text[])[1 + n % 7], (${SECOND}::text[])[1 + n % 5], n) END AS name) names`;
  await database.$executeRaw`
    INSERT INTO names (owner_id, kind, name) SELECT id, 'guild', name FROM guilds WHERE name NOT LIKE 'Guild %'`;
  while (!(await fillNameKeys(database)));
  await database.$executeRaw`VACUUM ANALYZE`;

  const { id } = await database.guild.findFirstOrThrow({ skip: GUILDS / 2 });
  const rows: Record<string, object> = {};
  for (const search of ['wolves', 'w', 'elodie', 'iron wolves 3', 'guild', 'a', id.slice(0, 8), 'nobody']) {
    const times: number[] = [];
    let cursor: string | undefined;
    for (let call = 0; call < CALLS; call++) {
      const start = performance.now();
      const [page, next] = await searchNames(database, 'guild', { search, cursor, limit: 25 });
      times.push(performance.now() - start);
      ok(page.length > 0 || search === 'nobody', `Nothing was found for "${search}".`);
      cursor = next ?? undefined;
    }
    rows[search] = { 'median ms': Number(times.sort((a, b) => a - b)[(CALLS - 1) / 2]!.toFixed(1)) };
  }
  report(`Successive pages of 25 from a search among ${GUILDS} guilds`, rows);
} finally {
  await database.$disconnect().then(postgres.close);
}
