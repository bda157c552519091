// Each operation once for each of many players, over REST and WebSocket, on a small and on a large database.
import { deepStrictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Arguments, Guildhall, isProblem, type OperationName, type Output } from '#client';
import { Game, standardPlugins } from '#plugins';
import type { Database } from '#store';
import { quick } from '../quick.js';
import { populated } from '../scale/populate.js';
import { tour, UNTIMED } from '../scale/tour/index.js';
import type { Step, StepOptions } from '../scale/tour/step.js';
import { spread } from '../servers/clients.js';
import { report, round } from '../servers/compare.js';
import { type Deployment, oneProcess, serverSuite } from '../servers/deployments.js';
import { packWith } from '../world/setup.js';

const [SIZES, BATTLES_EACH, CALLERS] = quick ? [[200], 2, 8] : [[5000, 100_000], 10, 400];
/** Each takes the tour with guilds of its own. The first only warms the server up. */
const PARTIES = ([undefined, 'rest', 'socket'] as const).slice(quick ? 1 : 0);
/** An idle connection reports its statistics after this long. */
const STATISTICS_MS = 11_000;

const rows: Record<string, Record<string, number>> = {};
const called = new Set<string>(UNTIMED);

/** The tile beside a home, where the tour builds a tower, may be taken. */
const mayFail = (name: string, error: unknown) => name === 'worlds.build' && isProblem(error, 'blocked_tile');

async function takeTour(deployment: Deployment, guilds: number, party: number): Promise<void> {
  const via = PARTIES[party];
  const games = Array.from({ length: CALLERS }, () => new Guildhall({ url: deployment.origin }));
  const step: Step = async <Name extends OperationName>(
    name: Name,
    input: unknown,
    { note = '', by = () => true }: StepOptions = {},
  ) => {
    const callers = [...games.keys()].filter(by);
    const outputs: Output<Name>[] = [];
    async function work(index: number) {
      const n = callers[index]!;
      const fields: unknown = typeof input === 'function' ? input(n) : input;
      // A socket needs a token to open.
      const call = [fields, { via: name.startsWith('auth.') ? 'rest' : via }] as Arguments<Name>;
      try {
        outputs[n] = await games[n]!.call(name, ...call);
      } catch (error) {
        if (!mayFail(name, error)) throw new Error(`${name} failed.`, { cause: error });
      }
    }
    const { micros } = await round({ name, deployment, count: callers.length, work });
    if (via) (rows[note ? `${name}, ${note}` : name] ??= {})[`${via}, ${guilds} guilds`] = Math.round(micros);
    called.add(name);
    return outputs;
  };

  // Odd numbers, since each fiftieth guild leads an alliance.
  const stride = 2 * Math.floor(guilds / CALLERS / PARTIES.length / 2);
  const device = (n: number) => ({ deviceId: `benchmark-device-${(n * PARTIES.length + party) * stride + 1}` });
  const guildIds = (await step('auth.device', device, { note: 'loading the guild' })).map(({ guildId }) => guildId);
  if (via === 'socket') await spread(CALLERS, (n) => games[n]!.connect());
  await tour(step, guildIds).finally(() => games.forEach((game) => game.disconnect()));
}

/** Rows of each large table that have been read without an index. */
async function scanned(database: Database) {
  await sleep(STATISTICS_MS);
  const tables = await database.$queryRaw<{ name: string; rows: number }[]>`
    SELECT relname::text AS name, seq_tup_read::float8 AS rows FROM pg_stat_user_tables WHERE n_live_tup >= 50000`;
  return Object.fromEntries(tables.map(({ name, rows }) => [name, rows]));
}

for (const guilds of SIZES) {
  await serverSuite(async () => {
    const deployment = await oneProcess(['--content', await packWith({})]);
    const { database } = await populated(deployment, guilds, BATTLES_EACH);
    const before = guilds === 100_000 && (await scanned(database));
    for (const party of PARTIES.keys()) await takeTour(deployment, guilds, party);
    if (!before) return;
    console.log(`The server holds ${Math.round((await deployment.servers[0]!.memory()).rss / 2 ** 20)} MiB.`);
    deepStrictEqual(await scanned(database), before, 'A large table was read without an index.');
    console.log(`None of the ${Object.keys(before).length} large tables was read without an index.`);
  });
}
report('CPU µs a call', rows);
const missed = new Game(standardPlugins).operations.map(({ name }) => name).filter((name) => !called.has(name));
deepStrictEqual(missed, [], `The tour leaves out ${missed.join(', ')}.`);
