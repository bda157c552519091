// Each operation of players and operators, over each transport, on a small and on a large database.
// `--only REGEX` times just those operations, on the large one. `--keep FOLDER` keeps that one for the next run.
import { deepStrictEqual } from 'node:assert';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Guildhall } from '#client';
import type { Database } from '#store';
import { operatorToken } from '../ops/operator.js';
import { OPTIONS } from '../options.js';
import { quick } from '../quick.js';
import { Figures } from '../scale/figures.js';
import { giveHistory } from '../scale/history.js';
import { ALLIANCE_SIZE } from '../scale/ids.js';
import { openDatabase, populated } from '../scale/populate.js';
import { LEFT_OUT, PARTS } from '../scale/tour/index.js';
import { callsOf, game, type Party } from '../scale/tour/party.js';
import { veteransPack } from '../scale/veteran.js';
import { spread } from '../servers/clients.js';
import { atEnd, floor, oneProcess, serverSuite, temporaryFolder } from '../servers/deployments.js';
import { startServices } from '../stand-ins/outside.js';

const { only, keep } = parseArgs({ options: OPTIONS }).values;
const [SMALL, LARGE, BATTLES_EACH, CALLERS] = quick ? [0, 200, 2, 4] : [2000, 100_000, 10, 96];
const READ_ROUNDS = quick ? 1 : only ? 10 : 2;
/** An idle connection reports its statistics after this long. */
const STATISTICS_MS = 11_000;

/** Each takes the tour with guilds of its own. One without a column only warms the server up. */
interface Plan extends Pick<Party, 'via'> {
  readonly column?: string;
  readonly areVeterans?: boolean;
}
const WARM_UP: Plan[] = quick ? [] : [{ via: 'rest' }];
const SMALL_PLANS: Plan[] = [...WARM_UP, { via: 'rest', column: 'small' }];
const LARGE_PLANS: Plan[] = [
  ...WARM_UP,
  { via: 'socket', column: 'WebSocket' },
  { via: 'rest', column: 'veteran', areVeterans: true },
  ...(quick ? [] : [{ via: 'rest', column: 'REST' } as const]),
];

const names = [...game.operations, ...game.adminOperations].map(({ name }) => name);
const leftOut = Object.values(LEFT_OUT).flat();
const wanted = names.filter((name) => !leftOut.includes(name) && new RegExp(only ?? '').test(name));
if (wanted.length === 0) throw new Error(`--only: the tour has no operation that matches "${only}".`);

/** Guilds that no party has used, spread over the alliances. None leads one, since a leader cannot simply leave. */
async function unusedGuilds(database: Database, guilds: number): Promise<number[]> {
  const [{ used }] = await database.query<[{ used: number }]>`
    UPDATE benchmark_model SET used = used + ${CALLERS} RETURNING used`;
  const alliances = guilds / ALLIANCE_SIZE;
  if (used > guilds - alliances) throw new Error(`Every guild in ${keep} has taken the tour. Delete that folder.`);
  const places = Array.from({ length: CALLERS }, (_, n) => used - 1 - n);
  return places.map((place) => (place % alliances) * ALLIANCE_SIZE + 1 + Math.floor(place / alliances));
}

/** Rows of each large table that have been read without an index. */
async function scanned(database: Database) {
  await sleep(STATISTICS_MS);
  const tables = await database.query<{ name: string; rows: number }[]>`
    SELECT relname::text AS name, seq_tup_read::float8 AS rows FROM pg_stat_user_tables WHERE n_live_tup >= 50000`;
  return new Map(tables.map(({ name, rows }) => [name, rows]));
}

async function tourOn(figures: Figures, guilds: number, plans: Plan[], dir?: string): Promise<void> {
  const [pack, isKept] = [await veteransPack(), dir !== undefined && existsSync(join(dir, 'postgres'))];
  const services = await startServices(temporaryFolder());
  atEnd(services.close);
  const deployment = await oneProcess(['--content', pack], dir, services.env);
  const database = isKept
    ? await openDatabase(deployment.dir)
    : (await populated(deployment, guilds, BATTLES_EACH)).database;
  const token = await operatorToken(deployment);

  // All before the first tour, in which an attack may load a guild of a later one.
  const parties: (Plan & { numbers: number[] })[] = [];
  for (const plan of plans) {
    const numbers = await unusedGuilds(database, guilds);
    await giveHistory(database, numbers, guilds, plan.areVeterans ?? false);
    parties.push({ ...plan, numbers });
  }

  async function takeTour({ via, column, numbers }: (typeof parties)[number]): Promise<void> {
    const [waiting, failures] = [new Set(wanted), new Map<string, string>()];
    const players = numbers.map(() => new Guildhall({ url: deployment.origin }));
    const calls = callsOf({
      deployment,
      via,
      players,
      operatorToken: token,
      roundsOf: (name) => (wanted.includes(name) ? READ_ROUNDS : 0),
      record(name, figure) {
        waiting.delete(name);
        if (column && wanted.includes(name)) figures.add(column, figure);
      },
      fail: (name, error) => void failures.set(name, String(error)),
    });
    if (via === 'socket') for (const { name } of game.adminOperations) waiting.delete(name);
    const device = (n: number) => ({ deviceId: `benchmark-device-${numbers[n]}` });
    const sessions = await calls.step('auth.device', device, { note: 'loading the guild' });
    if (via === 'socket') await spread(CALLERS, (n) => players[n]!.connect());
    const tour = { ...calls, pack, services, guildIds: sessions.map(({ guildId }) => guildId) };
    try {
      for (const part of PARTS) if (!only || waiting.size > 0) await part(tour);
    } finally {
      for (const player of players) player.disconnect();
      // This also explains a part that has thrown for lack of an answer.
      deepStrictEqual(Object.fromEntries(failures), {});
    }
    deepStrictEqual([...waiting], [], `The tour neither calls nor leaves out ${[...waiting].join(', ')}.`);
    await figures.timeFloor();
  }

  const [first, ...others] = parties;
  await takeTour(first!);
  const before = guilds === 100_000 && !only ? await scanned(database) : undefined;
  for (const plan of others) await takeTour(plan);
  if (!before) return;
  console.log(`The server holds ${Math.round((await deployment.servers[0]!.memory()).rss / 2 ** 20)} MiB.`);
  const grown = [...(await scanned(database))].filter(([name, rows]) => rows > (before.get(name) ?? Infinity));
  console.log(`Of ${before.size} large tables, ${grown.length} were read without an index.`, ...grown);
  if (grown.length > 0) process.exitCode = 1;
}

const figures = new Figures();
for (const [guilds, plans, dir] of [
  [only || keep ? 0 : SMALL, SMALL_PLANS],
  [LARGE, LARGE_PLANS, keep],
] as const) {
  if (guilds === 0) continue;
  await serverSuite(async () => {
    if (!quick) await figures.useFloor(await floor());
    await tourOn(figures, guilds, plans, dir);
  });
}
figures.print();
