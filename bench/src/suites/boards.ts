// CPU time of the servers and their stores for reading a leaderboard whose scores keep changing.
import { ok, strictEqual } from 'node:assert';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Database } from '#store';
import { quick } from '../quick.js';
import { openDatabase } from '../scale/populate.js';
import { httpClient, PLAYERS, signIn, spread } from '../servers/clients.js';
import { compare, type Workload } from '../servers/compare.js';
import { atEnd, cluster, type Deployment, floor, oneProcess, serverSuite } from '../servers/deployments.js';
import { floorWorkloads } from '../servers/save-files.js';
import { packWith } from '../world/setup.js';

const SIZES = quick ? [PLAYERS] : [PLAYERS, 10 * PLAYERS];
/** One of so many reads follows a change by its reader, whose cost is counted too. */
const [READS_PER_PURCHASE, READS_PER_ATTACK] = [20, 200];

const offer = (id: string) => ({ id, name: id, price: { gold: 1 }, rewards: { tokens: 1 } });
const CONTENT = {
  currencies: { id: 'tokens', name: 'Tokens' },
  shops: { id: 'stall', name: 'Stall', offers: [offer('plain'), offer('scoring')] },
  counters: { id: 'points', on: 'shop.purchased', when: 'event.offerId == "scoring"', amount: 7 },
  leaderboards: { id: 'points', name: 'Points', counterId: 'points', calendar: { cron: '0 0 1 1 *' } },
};

interface Page {
  readonly entries: { rank: number; id?: string; guildId?: string }[];
}

/** Puts the players on both boards, with as many other guilds as it takes. No process has read either board yet. */
async function fillBoards(database: Database, size: number): Promise<void> {
  const statements = [
    `INSERT INTO guilds (id, name, slug, document)
     SELECT gen_random_uuid(), 'Rival ' || n, 'rival ' || n, '{}' FROM generate_series(1, ${size - PLAYERS}) n`,
    `INSERT INTO standings (guild_id, season, rating, wins, losses, reached_at)
     SELECT id, 1, 1000 + 150 * (random() + random() - 1), 20 * random(), 20 * random(), now() FROM guilds`,
    `INSERT INTO leaderboard_scores SELECT board_id, starts_at, id, id, 1 + 3000 * random() ^ 3, 0, 1e6 * random()
     FROM guilds, leaderboard_periods ON CONFLICT DO NOTHING`,
    'VACUUM ANALYZE',
  ];
  for (const statement of statements) await database.$executeRawUnsafe(statement);
}

async function workloadsOf(form: Deployment, database: Database, size: number) {
  const http = httpClient(form.origin);
  const tokens = await signIn(http);
  const guildIds: string[] = [];
  await spread(PLAYERS, async (player) => {
    await http('PUT', '/v1/arena/defence', tokens[player]);
    guildIds[player] = (JSON.parse(await http('GET', '/v1/guild', tokens[player])) as { id: string }).id;
  });
  const buy = (offerId: string) => (player: number) =>
    http('POST', '/v1/shop/purchases', tokens[player], JSON.stringify({ shopId: 'stall', offerId }));
  const attack = (player: number) => http('POST', '/v1/arena/battles', tokens[player], '{}');
  await buy('scoring')(0);
  await fillBoards(database, size);

  const workload = (name: string, work: Workload['work']) => ({
    name: `${form.name}, ${name}`,
    deployment: form,
    count: PLAYERS,
    work,
  });
  const boards = [
    { name: 'arena', path: '/v1/arena/leaderboard', change: attack, every: READS_PER_ATTACK },
    { name: "a counter's board", path: '/v1/leaderboards/points', change: buy('scoring'), every: READS_PER_PURCHASE },
  ];
  // The step moves on from round to round, so that the same few players do not make every change.
  let reads = 0;
  const reading = (query: string, check: (page: Page, player: number) => void) =>
    boards.map(({ name, path, change, every }) =>
      workload(name, async (player) => {
        if ((player + Math.floor(reads++ / PLAYERS)) % every === 0) await change(player);
        check(JSON.parse(await http('GET', `${path}?${query}`, tokens[player])) as Page, player);
      }),
    );
  return {
    top: reading('limit=50', ({ entries }) => strictEqual(`${entries.length} from ${entries[0]?.rank}`, '50 from 1')),
    around: reading('view=around-me&limit=11', ({ entries }, player) =>
      ok(entries.length > 5 && entries.some(({ id, guildId }) => (id ?? guildId) === guildIds[player])),
    ),
    buy: [workload('not scoring', buy('plain')), workload('scoring', buy('scoring'))],
  };
}

for (const size of SIZES) {
  await serverSuite(async () => {
    const pack = await packWith({});
    for (const [folder, entry] of Object.entries(CONTENT)) {
      mkdirSync(join(pack, folder), { recursive: true });
      writeFileSync(join(pack, folder, 'points.json'), JSON.stringify(entry));
    }
    const write = { ...floorWorkloads(await floor()).write, name: 'floor, one write' };
    const single = await oneProcess(['--content', pack]);
    const forms = [await workloadsOf(single, await openDatabase(single.dir), size)];
    if (!quick) {
      const many = await cluster({}, ['--content', pack]);
      const database = new Database(many.databaseUrl, { connections: 1 });
      atEnd(() => database.$disconnect());
      forms.push(await workloadsOf(many, database, size));
    }
    await compare(`The top 50 of ${size}`, [write, ...forms.flatMap(({ top }) => top)]);
    await compare(`The 11 around a guild of ${size}`, [write, ...forms.flatMap(({ around }) => around)]);
    await compare(`A purchase that scores on a board of ${size}`, [write, ...forms.flatMap(({ buy }) => buy)]);
  });
}
