// Each route once for each of many players, with 100,000 guilds and a million battles stored.
import { ok } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { quick } from '../quick.js';
import { populated } from '../scale/populate.js';
import { type Player, REQUESTS } from '../scale/requests.js';
import { httpClient, spread } from '../servers/clients.js';
import { report, round } from '../servers/compare.js';
import { oneProcess, serverSuite } from '../servers/deployments.js';

const [GUILDS, BATTLES_EACH, CALLERS] = quick ? [200, 2, 32] : [100_000, 10, 2000];
/** An idle connection reports its statistics after this long. */
const STATISTICS_MS = quick ? 0 : 11_000;

await serverSuite(async () => {
  const deployment = await oneProcess();
  const http = httpClient(deployment.origin);
  const call = async <Reply>(method: 'GET' | 'PUT' | 'POST', path: string, token?: string, body?: object) =>
    JSON.parse(await http(method, `/v1/${path}`, token, body && JSON.stringify(body))) as Reply;
  const signIn = async (name: string | number) =>
    (await call<{ accessToken: string }>('POST', 'auth/device', undefined, { deviceId: `benchmark-device-${name}` }))
      .accessToken;

  const { database, release } = await populated(deployment, GUILDS, BATTLES_EACH);

  const rows: Record<string, object> = {};
  async function measure(name: string, work: (n: number) => Promise<unknown>) {
    const { micros, perSecond, parts } = await round({ name, deployment, count: CALLERS, work });
    rows[name] = {
      'CPU µs': Math.round(micros),
      'in PostgreSQL': Math.round(parts[1]?.micros ?? 0),
      'per second': Math.round(perSecond),
    };
  }
  async function scanned() {
    await sleep(STATISTICS_MS);
    return database.$queryRaw<{ name: string; rows: number }[]>`
      SELECT relname::text AS name, seq_tup_read::float8 AS rows FROM pg_stat_user_tables WHERE n_live_tup >= 2000 ORDER BY 1`;
  }

  const before = await scanned();
  const players: Player[] = [];
  const tokens: string[] = [];
  await measure(
    'auth.device, loading the guild',
    async (n) => (tokens[n] = await signIn(Math.floor((n * GUILDS) / CALLERS) + 1)),
  );
  await spread(CALLERS, async (n) => {
    const token = tokens[n] ?? '';
    const { allianceId } = await call<{ allianceId: string }>('GET', 'alliances/mine', token);
    const { mail } = await call<{ mail: { id: number }[] }>('GET', 'mail?limit=1', token);
    const { id: guildId } = await call<{ id: string }>('GET', 'guild', token);
    const battle = await database.battle.findFirstOrThrow({
      where: { guildId, log: { not: null } },
      select: { id: true },
    });
    players[n] = { token, allianceId, mailId: mail[0]?.id ?? 0, battleId: battle.id, release };
  });
  for (const [name, request] of Object.entries(REQUESTS)) {
    await measure(name, (n) => {
      const player = players[n] as Player;
      const [method, path, body] = request(player);
      return http(method, `/v1/${path}`, player.token, body && JSON.stringify(body));
    });
  }
  report(`Routes with ${GUILDS} guilds and ${GUILDS * BATTLES_EACH} battles stored`, rows);
  if (quick) return;

  console.log(`The server holds ${Math.round(((await deployment.servers[0]?.memory())?.rss ?? 0) / 2 ** 20)} MiB.`);
  const after = await scanned();
  const unindexed = before.filter(({ name, rows }) => after.some((table) => table.name === name && table.rows > rows));
  ok(
    unindexed.length === 0,
    `These tables were read without an index: ${unindexed.map(({ name }) => name).join(', ')}.`,
  );
  console.log(`None of the ${before.length} large tables was read without an index.`);
});
