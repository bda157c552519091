// CPU time of the server and PostgreSQL for quests, with the starter pack's number of them and with ten times as many.
import { ok, strictEqual } from 'node:assert';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { quick } from '../quick.js';
import { httpClient, PLAYERS, signIn } from '../servers/clients.js';
import { compare, type Workload } from '../servers/compare.js';
import { oneProcess, serverSuite } from '../servers/deployments.js';
import { packWith } from '../world/setup.js';

interface Quest {
  id: string;
  prerequisiteIds?: string[];
}

const STALL = {
  id: 'stall',
  name: 'Stall',
  offers: [{ id: 'token', name: 'Token', price: { gold: 1 }, rewards: { tokens: 1 } }],
};
/** A player claims one in each round. */
const PRIZES = Array.from({ length: 6 }, (_, n) => ({
  id: `prize-${n}`,
  name: 'Prize',
  counterId: 'offers-bought',
  goal: 1,
  rewards: { tokens: 1 },
}));

/** The starter pack with so many copies of each quest, and as many times the draws. */
async function packOf(copies: number): Promise<string> {
  const pack = await packWith({});
  const write = (file: string, entries: object) => writeFileSync(join(pack, file), JSON.stringify(entries));
  const read = (file: string): unknown => parse(readFileSync(join(pack, file), 'utf8'));
  write('currencies/tokens.json', { id: 'tokens', name: 'Tokens' });
  write('shops/stall.json', STALL);
  write('quests/prizes.yaml', PRIZES);
  for (const file of readdirSync(join(pack, 'quests')).map((name) => `quests/${name}`)) {
    const quests = read(file) as Quest[];
    const copy = (suffix: string) =>
      quests.map(({ id, prerequisiteIds = [], ...quest }) => ({
        ...quest,
        id: id + suffix,
        prerequisiteIds: prerequisiteIds.map((other) => other + suffix),
      }));
    write(file, Array.from({ length: copies }, (_, n) => copy(n > 0 ? `-x${n}` : '')).flat());
  }
  const pool = read('quest_pools/daily.yaml') as { draws: number };
  write('quest_pools/daily.yaml', { ...pool, draws: pool.draws * copies });
  if (copies === 0) rmSync(join(pack, 'quest_pools'), { recursive: true });
  return pack;
}

async function workloadsOf(name: string, copies: number) {
  const deployment = await oneProcess(['--content', await packOf(copies)]);
  const http = httpClient(deployment.origin);
  const tokens = await signIn(http);
  const [bought, claimed] = [tokens.map(() => 0), tokens.map(() => 0)];
  const workload = (work: Workload['work']): Workload => ({ name, deployment, count: PLAYERS, work });
  return {
    buy: workload(async (player) => {
      const reply = await http('POST', '/v1/shop/purchases', tokens[player], '{"shopId":"stall","offerId":"token"}');
      strictEqual(
        (JSON.parse(reply) as { guild: { wallet: { tokens: number } } }).guild.wallet.tokens,
        ++bought[player]!,
      );
    }),
    list: workload(async (player) => {
      const { quests } = JSON.parse(await http('GET', '/v1/quests', tokens[player])) as { quests: Quest[] };
      ok(quests.length > PRIZES.length * copies);
    }),
    claim: workload(async (player) => {
      const reply = await http('POST', `/v1/quests/prize-${claimed[player]!++}/claim`, tokens[player], '{}');
      strictEqual((JSON.parse(reply) as { rewards: { tokens: number } }).rewards.tokens, 1);
    }),
  };
}

await serverSuite(async () => {
  const sizes = [await workloadsOf('usual', 1), ...(quick ? [] : [await workloadsOf('ten times', 10)])];
  const none = quick ? [] : [(await workloadsOf('no quests', 0)).buy];
  await compare('A purchase, which two counters count', [...none, ...sizes.map(({ buy }) => buy)]);
  await compare(
    'Listing quests',
    sizes.map(({ list }) => list),
  );
  await compare(
    'Claiming a quest',
    sizes.map(({ claim }) => claim),
  );
});
