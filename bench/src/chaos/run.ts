// `npm run chaos -- [--seed S] [--short] [--only TEXT]`: bots play a cluster while it is struck. `docs/deploy.md` describes it.
import { randomUUID } from 'node:crypto';
import { openSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect, parseArgs } from 'node:util';
import { Dice, Population, type PopulationOptions } from '#bots';
import { standardPlugins } from '#plugins';
import { atEnd, serverSuite } from '../servers/deployments.js';
import { besiegers } from '../world/besiegers.js';
import { packWith } from '../world/setup.js';
import { CHECKS } from './checks.js';
import { Cluster } from './cluster.js';
import { FAULTS, SHORT_FAULTS } from './faults.js';
import { LARGE_SAVE, SAVERS } from './large-saves.js';
import { watchService } from './service.js';
import { siegeTally, WORLD_SETTINGS } from './siege.js';
import { until } from './until.js';

const { seed, short, only } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    seed: { type: 'string', default: randomUUID().slice(0, 8) },
    short: { type: 'boolean' },
  },
}).values;

const faults = (short ? SHORT_FAULTS : FAULTS).filter(({ name }) => name.toLowerCase().includes(only.toLowerCase()));
if (faults.length === 0) throw new Error(`No fault has "${only}" in its name.`);

const BOTS = 24;
const BESIEGERS = 6;
const REST_MS = 100;
const SAVER_REST_MS = 500;
const CALM_MS = short ? 500 : 4000;
/** The short form runs on shared machines, so its limit leaves room for them. */
const RECOVERY_SECONDS = short ? 25 : 10;

function report(passed: boolean, line: string): void {
  console.log(`${passed ? 'ok    ' : 'FAILED'} ${line}`);
  if (!passed) process.exitCode = 1;
}

const describe = (error: unknown) => (error instanceof Error ? String(error) : inspect(error));

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function strike(cluster: Cluster, savers: Population, served: () => Promise<unknown>): Promise<void> {
  console.log(`       With no fault, the test of service takes ${(await timed(served)).toFixed(1)} s.`);
  const dice = new Dice(seed);
  for (const fault of dice.some(faults, Infinity)) {
    try {
      await sleep(CALM_MS * (0.5 + dice.roll()));
      await fault.strike(cluster, dice, savers);
      const seconds = await timed(served);
      report(seconds <= RECOVERY_SECONDS, `${fault.name}: in service ${seconds.toFixed(1)} s after its end`);
      await cluster.fill();
    } catch (error) {
      throw new Error(`${fault.name}: ${describe(error)}`, { cause: error });
    }
  }
}

async function run(log: number): Promise<void> {
  const cluster = await Cluster.start(log, await packWith(WORLD_SETTINGS));
  const url = `http://${cluster.front.host}`;
  const served = await watchService(url, cluster.database);
  const options = { url, plugins: standardPlugins, socketShare: 0.5, retrySeconds: 120 };
  const army = (await besiegers(2, { ...options, count: BESIEGERS })).population;
  const recorded = (own: { count: number } & Partial<PopulationOptions>) =>
    Population.signIn({ ...options, seed, record: true, secret: randomUUID(), ...own });
  const population = await recorded({ count: BOTS });
  const savers = await recorded({ count: SAVERS, behaviours: [LARGE_SAVE] });
  const stop = new AbortController();
  for (const bots of [population, savers]) atEnd(() => bots.close());
  const play = (bots: Population, restMs = REST_MS) =>
    bots.play({
      signal: stop.signal,
      restMs: () => restMs,
      onFault: (error, behaviour) => report(false, `A bot failed to ${behaviour}: ${describe(error)}`),
    });
  const fallen = async () => (await siegeTally(cluster.database)).fallen;
  const besieging = play(army);
  const before = await until('a siege to begin', fallen);
  const playing = Promise.all([besieging, play(population), play(savers, SAVER_REST_MS)]);
  await strike(cluster, savers, served)
    .then(() => until('the siege to go on', async () => (await fallen()) > before))
    .finally(() => stop.abort());
  if (!(await Promise.race([playing.then(() => true), sleep(90_000, false, { ref: false })]))) {
    report(false, 'A bot still waits for an answer or a battle.');
  }
  for (const [name, check] of Object.entries(CHECKS)) {
    try {
      report(true, `${name}: ${await check(cluster, population, savers)}`);
    } catch (error) {
      report(false, `${name}: ${describe(error)}`);
    }
  }
}

const logFile = join(tmpdir(), `guildhall-chaos-${randomUUID()}.log`);
console.log(`Seed ${seed}. The servers log to ${logFile}, which is kept if the run fails.`);
await serverSuite(() => run(openSync(logFile, 'ax')).catch((error: unknown) => report(false, describe(error))));
console.log(`It took ${Math.round(process.uptime())} s, at a load average of ${loadavg()[0]?.toFixed(1)}.`);
if (!process.exitCode) rmSync(logFile, { force: true });
// After a failure, bots may still be retrying.
process.exit();
