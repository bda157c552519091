import { Database, openExistingDataFolder } from '#store';
import { httpClient } from '../servers/clients.js';
import { atEnd } from '../servers/deployments.js';
import { pastTotals } from './analytics-data.js';
import { ALLIANCE_SIZE, allianceId, battleId, guildId, timeOf, YEAR_MS } from './ids.js';

const CHAT_MESSAGES = 100;

/** Rolling up the generated ledger would keep the server busy for the first minute of each benchmark. */
export const SKIP_ROLLUP = 'UPDATE analytics_progress SET ledger_position = (SELECT max(position) FROM ledger)';

/** In one transaction, so that the server never sees new ledger rows before their rollup is skipped. */
export const runTogether = (database: Database, statements: string[]) =>
  database.$transaction(
    async (transaction) => {
      for (const statement of statements) await transaction.$executeRawUnsafe(statement);
    },
    { timeout: 3_600_000 },
  );

/** Copies one played guild, with its ledger, its battle and its alliance, until there are `guilds` of them, over a year. */
async function populate(database: Database, guilds: number, battlesEach: number): Promise<void> {
  const each = `generate_series(0, ${guilds - 1}) n`;
  const alliances = `generate_series(0, ${guilds / ALLIANCE_SIZE - 1}) n`;
  const rating = '1000 + (hashint4(n) % 150) + (hashint4(-n) % 150)';
  const subject = `translate(encode(sha256(convert_to('benchmark-device-' || n, 'UTF8')), 'base64'), '+/=', '-_')`;
  const start = Date.now() - YEAR_MS;
  /** The time of guild `n`'s turn in round `k` of so many in the year. */
  const ms = (k: string, rounds: number) =>
    `${start} + ((${k}) * ${guilds} + n) * ${Math.floor(YEAR_MS / rounds / guilds)}::bigint`;
  const [battleMs, lastBattle] = [ms('k', battlesEach), battleId(ms(`${battlesEach - 1}`, battlesEach), 'n')];
  const statements = [
    // It also counts the guilds that have been used up by a tour.
    `CREATE TABLE benchmark_model AS SELECT id AS guild_id, 0 AS used FROM guilds`,
    `INSERT INTO identities (provider, subject, guild_id) SELECT 'device', ${subject}, ${guildId('n')} FROM ${each}`,
    `INSERT INTO standings (guild_id, season, rating, wins, losses) SELECT ${guildId('n')}, 1, ${rating}, 1, 1 FROM ${each}`,
    `INSERT INTO defences (guild_id, season, rating, team) SELECT ${guildId('n')}, 1, ${rating}, team FROM defences, ${each}`,
    `INSERT INTO guilds (id, name, slug, created_at, document)
     SELECT ${guildId('n')}, 'Band ' || n, 'band ' || n, ${timeOf(ms('0', 1))}, document || jsonb_build_object(
       'name', 'Band ' || n, 'plugins', jsonb_set(document->'plugins', '{arena,state,record}',
         jsonb_build_object('season', 1, 'rating', ${rating}, 'wins', 1, 'losses', 1, 'draws', 0)))
     FROM guilds, ${each}`,
    `INSERT INTO ledger (owner_id, number, asset, amount, balance, reason, reference, transfer, at)
     SELECT ${guildId('n')}, number, asset, amount, balance, reason,
       CASE WHEN reason LIKE 'battle.%' THEN ${lastBattle}::text END, false, ${timeOf(ms('0', 1))} FROM ${each}, ledger`,
    SKIP_ROLLUP,
    `INSERT INTO battles (id, guild_id, defender_id, status, input, seed, release, engine_version, cost, terms, rewards, winner, ticks, hash, created_at, settled_at)
     SELECT ${battleId(battleMs, 'n')}, ${guildId('n')}, ${guildId(`(n + k + 1) % ${guilds}`)}, status, '{}', seed, release,
       engine_version, cost, terms, CASE WHEN k = ${battlesEach - 1} THEN rewards END, winner, ticks, hash,
       ${timeOf(battleMs)}, ${timeOf(battleMs)}
     FROM battles, generate_series(0, ${battlesEach - 1}) k, LATERAL (SELECT n FROM ${each} WHERE k >= 0 OFFSET 0) turns`,
    // Only each guild's newest battle has its replay, which spares 2 GB that no list reads.
    `INSERT INTO replays SELECT ${lastBattle}, log FROM replays, ${each}`,
    `INSERT INTO alliances (id, slug) SELECT ${allianceId('n')}, 'alliance ' || n FROM ${alliances}`,
    `INSERT INTO shared_actors (id, kind, name, document) SELECT ${allianceId('n')}, kind, ${allianceId('n')},
       jsonb_set(document, '{slice,state}', document #> '{slice,state}' ||
         jsonb_build_object('name', 'Alliance ' || n, 'leaderId', ${guildId(`n * ${ALLIANCE_SIZE}`)}, 'memberCount', ${ALLIANCE_SIZE}))
     FROM shared_actors, ${alliances} WHERE kind = 'alliance'`,
    // Any keys will do that differ from each other.
    `INSERT INTO names SELECT ${guildId('n')}, 'guild', 'Band ' || n, '#' || n, '#' || n, true FROM ${each}`,
    `INSERT INTO name_words SELECT ${guildId('n')}, 'guild', words FROM ${each}, unnest(ARRAY['band ' || n, n::text]) words`,
    `INSERT INTO memberships SELECT ${guildId('n')}, ${allianceId(`n / ${ALLIANCE_SIZE}`)}, 'member', now() FROM ${each}`,
    `INSERT INTO chat SELECT 'alliance:' || ${allianceId('n')}, k, ${guildId(`n * ${ALLIANCE_SIZE} + k % ${ALLIANCE_SIZE}`)}, 'A member',
       'Well met. Who joins the raid tonight?', ${timeOf(ms('k - 1', CHAT_MESSAGES))} FROM ${alliances}, generate_series(1, ${CHAT_MESSAGES}) k`,
    `INSERT INTO chat_channels SELECT channel, max(number) FROM chat GROUP BY channel ON CONFLICT DO NOTHING`,
    `INSERT INTO mail (guild_id, subject, body, details, attachments, sent_at)
     SELECT CASE WHEN n % 1000 > 0 THEN ${guildId('n')} END, 'News', '', '{}', '{"gold": 100}', ${timeOf(ms('0', 1))} FROM ${each}`,
    `INSERT INTO audit_log (at, operator, action, target, reason, details)
     SELECT ${timeOf(ms('0', 1))}, 'admin', 'players.mail', ${guildId('n')}, 'A lost purchase', '{"subject": "News"}' FROM ${each}`,
    `INSERT INTO leaderboard_scores SELECT board_id, starts_at, ${guildId('n')}, ${guildId('n')}, 1 + abs(hashint4(n) % 300), first_at, last_at
     FROM leaderboard_scores, ${each}`,
    ...pastTotals(10, 365),
  ];
  await runTogether(database, statements);
  await database.$executeRawUnsafe('VACUUM ANALYZE');
}

export async function openDatabase(dir: string): Promise<Database> {
  const folder = await openExistingDataFolder(dir);
  const database = new Database(folder.databaseUrl, { connections: 1, statementTimeoutMs: 3_600_000 });
  atEnd(() => database.$disconnect().then(folder.close));
  return database;
}

/** Plays the guild that is then copied. */
export async function populated({ origin, dir }: { origin: string; dir: string }, guilds: number, battlesEach: number) {
  const http = httpClient(origin);
  const session = await http('POST', '/v1/auth/device', undefined, '{"deviceId": "benchmark-device-model"}');
  const { accessToken: model } = JSON.parse(session) as { accessToken: string };
  const battle = await http('POST', '/v1/battles', model, '{"encounterId": "training-yard"}');
  const { id, release } = JSON.parse(battle) as { id: string; release: string };
  await http('GET', `/v1/battles/${id}?wait=30`, model);
  await http('PUT', '/v1/arena/defence', model);
  await http('POST', '/v1/alliances', model, '{"name": "Model"}');
  const database = await openDatabase(dir);
  await populate(database, guilds, battlesEach);
  return { database, release, battleId: id };
}
