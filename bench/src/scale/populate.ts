import { Database, openExistingDataFolder } from '#store';
import { httpClient } from '../servers/clients.js';
import { atEnd } from '../servers/deployments.js';

/** A version 4 UUID that follows from a text. Guild number `n` signs in with the device `benchmark-device-n`. */
const ID = (text: string) => `overlay(overlay(md5(${text}) placing '4' from 13) placing '8' from 17)::uuid`;
const GUILD = (n: string) => ID(`'guild ' || (${n})`);
const BATTLE = (k: string) => ID(`'battle ' || n || ' ' || ${k}`);
const ALLIANCE = (n: string) => ID(`'alliance ' || (${n})`);

/** Copies one played guild, with its ledger, its battle and its alliance, until there are `guilds` of them. */
async function populate(database: Database, guilds: number, battlesEach: number): Promise<void> {
  const each = `generate_series(0, ${guilds - 1}) n`;
  const alliances = `generate_series(0, ${guilds / 50 - 1}) n`;
  const rating = '1000 + (hashint4(n) % 150) + (hashint4(-n) % 150)';
  const subject = `translate(encode(sha256(convert_to('benchmark-device-' || n, 'UTF8')), 'base64'), '+/=', '-_')`;
  const statements = [
    `INSERT INTO identities (provider, subject, guild_id) SELECT 'device', ${subject}, ${GUILD('n')} FROM ${each}`,
    `INSERT INTO standings (guild_id, season, rating, wins, losses) SELECT ${GUILD('n')}, 1, ${rating}, 1, 1 FROM ${each}`,
    `INSERT INTO defences (guild_id, season, rating, team) SELECT ${GUILD('n')}, 1, ${rating}, team FROM defences, ${each}`,
    `INSERT INTO guilds (id, name, slug, document) SELECT ${GUILD('n')}, 'Guild ' || n, 'guild ' || n, document || jsonb_build_object(
       'name', 'Guild ' || n, 'plugins', jsonb_set(document->'plugins', '{arena,state,record}',
         jsonb_build_object('season', 1, 'rating', ${rating}, 'wins', 1, 'losses', 1, 'draws', 0)))
     FROM guilds, ${each}`,
    `INSERT INTO ledger (owner_id, number, asset, amount, balance, reason, reference, transfer, at)
     SELECT ${GUILD('n')}, number, asset, amount, balance, reason,
       CASE WHEN reason LIKE 'battle.%' THEN ${BATTLE('0')}::text END, false, at FROM ledger, ${each}`,
    `INSERT INTO battles (id, guild_id, defender_id, status, input, seed, release, engine_version, cost, terms, rewards, winner, ticks, hash, created_at, settled_at)
     SELECT ${BATTLE('k')}, ${GUILD('n')}, ${GUILD(`(n + k + 1) % ${guilds}`)}, status, '{}', seed, release,
       engine_version, cost, terms, CASE WHEN k = 0 THEN rewards END, winner, ticks, hash, created_at, settled_at
     FROM battles, ${each}, generate_series(0, ${battlesEach - 1}) k`,
    // Only each guild's newest battle has its replay, which spares 2 GB that no list reads.
    `INSERT INTO replays SELECT ${BATTLE('0')}, log FROM replays, ${each}`,
    `INSERT INTO alliances (id, slug) SELECT ${ALLIANCE('n')}, 'alliance ' || n FROM ${alliances}`,
    `INSERT INTO shared_actors (id, kind, name, document) SELECT ${ALLIANCE('n')}, kind, ${ALLIANCE('n')},
       jsonb_set(document, '{slice,state}', document #> '{slice,state}' ||
         jsonb_build_object('name', 'Alliance ' || n, 'leaderId', ${GUILD('n * 50')}, 'memberCount', 50))
     FROM shared_actors, ${alliances} WHERE kind = 'alliance'`,
    // Any keys will do that differ from each other.
    `INSERT INTO names SELECT ${GUILD('n')}, 'guild', 'Guild ' || n, '#' || n, '#' || n, true FROM ${each}`,
    `INSERT INTO name_words SELECT ${GUILD('n')}, 'guild', words FROM ${each}, unnest(ARRAY['guild ' || n, n::text]) words`,
    `INSERT INTO memberships SELECT ${GUILD('n')}, ${ALLIANCE('n / 50')}, 'member', now() FROM ${each}`,
    `INSERT INTO chat SELECT 'alliance:' || ${ALLIANCE('n / 50')}, n % 50 + 1, ${GUILD('n')}, 'Guild ' || n, 'Well met.', now() FROM ${each}`,
    `INSERT INTO chat_channels SELECT channel, max(number) FROM chat GROUP BY channel ON CONFLICT DO NOTHING`,
    `INSERT INTO mail (guild_id, subject, body, details, attachments)
     SELECT CASE WHEN n % 1000 > 0 THEN ${GUILD('n')} END, 'A gift', '', '{}', '{"gold": 100000, "gems": 1000, "laurels": 100, "relic:rime-staff": 1, "artifact:war-drum": 1}' FROM ${each}`,
  ];
  for (const statement of statements) await database.$executeRawUnsafe(statement);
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
