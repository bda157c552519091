// Names, search and profiles among many guilds, which all have a name from before the rule for names.
import { equal, ok } from 'node:assert';
import { randomUUID } from 'node:crypto';
import { fillNameKeys } from '#plugins';
import { quick } from '../quick.js';
import { openDatabase } from '../scale/populate.js';
import { httpClient, spread } from '../servers/clients.js';
import { report, round } from '../servers/compare.js';
import { oneProcess, serverSuite } from '../servers/deployments.js';

const [SIZES, CALLS] = quick ? [[4000], 10] : [[10_000, 1_000_000], 1000];

const rows: Record<string, Record<string, number>> = {};

for (const guilds of SIZES) {
  await serverSuite(async () => {
    const deployment = await oneProcess();
    const http = httpClient(deployment.origin);
    const tokens: string[] = [];
    await spread(2 * CALLS, async (n) => {
      const session = await http('POST', '/v1/auth/device', undefined, JSON.stringify({ deviceId: randomUUID() }));
      tokens[n] = (JSON.parse(session) as { accessToken: string }).accessToken;
    });
    const database = await openDatabase(deployment.dir);
    const row: Record<string, number> = (rows[`${guilds} guilds`] = {});
    await database.$executeRaw`
      INSERT INTO guilds (id, name, slug, document)
      SELECT gen_random_uuid(), name, name, document || jsonb_build_object('name', name)
      FROM (SELECT document FROM guilds LIMIT 1) model,
        (SELECT left(md5(n::text), 12) AS name FROM generate_series(1, ${guilds}::int) n) names`;
    await database.$executeRaw`
      INSERT INTO names (owner_id, kind, name) SELECT id, 'guild', name FROM guilds WHERE name = slug`;
    const start = performance.now();
    while (!(await fillNameKeys(database)));
    row['Indexing the names, seconds'] = Math.round((performance.now() - start) / 100) / 10;
    await database.$executeRaw`VACUUM ANALYZE`;

    const found: string[] = [];
    const works = {
      async 'A page of 20 from a search'(n: number) {
        const page = await http('GET', `/v1/profiles?name=${(16 + (n % 240)).toString(16)}`, tokens[n]);
        const { profiles } = JSON.parse(page) as { profiles: { guildId: string }[] };
        found[n] = profiles[n % profiles.length]!.guildId;
      },
      async 'A profile'(n: number) {
        ok((JSON.parse(await http('GET', `/v1/profiles/${found[n]}`, tokens[n])) as { power: number }).power > 0);
      },
      async 'A rename'(n: number) {
        const name = `Company No ${n}`;
        const guild = await http('PUT', '/v1/guild/name', tokens[n], JSON.stringify({ name }));
        equal((JSON.parse(guild) as { name: string }).name, name);
      },
    };
    for (const [name, work] of Object.entries(works)) {
      await spread(CALLS, (n) => work(CALLS + n));
      row[`${name}, CPU µs`] = Math.round((await round({ name, deployment, count: CALLS, work })).micros);
    }
  });
}
report('Among many guilds', rows);
