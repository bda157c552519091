// Bots play a cluster while it is struck by one fault after another.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Dice, Population, type PopulationOptions } from '#bots';
import { standardPlugins } from '#plugins';
import type { Database } from '#store';
import { atEnd, GUILDHALL, temporaryFolder } from '../servers/deployments.js';
import { besiegers } from '../world/besiegers.js';
import { packWith } from '../world/setup.js';
import { checkTolls } from './broken-rules.js';
import { checkAudit, checkBattles, checkCommands, checkMessages, checkSiege } from './checks.js';
import { Cluster } from './cluster.js';
import type { Fault } from './faults.js';
import { Features } from './features/index.js';
import { LARGE_SAVE, SAVERS } from './large-saves.js';
import { Play } from './play.js';
import { describe, note, report, runChecks, timed } from './report.js';
import { watchService } from './service.js';
import { siegeTally, WORLD_SETTINGS } from './siege.js';
import { until } from './until.js';

const CONFIG = fileURLToPath(new URL('game.js', import.meta.url));
const BOTS = 20;
const BESIEGERS = 6;
const SAVER_REST_MS = 500;
const RETRY_SECONDS = 120;

interface Options {
  readonly faults: readonly Fault[];
  readonly seed: string;
  readonly short: boolean;
}

async function strike(
  { faults, seed, short }: Options,
  cluster: Cluster,
  savers: Population,
  served: () => Promise<unknown>,
) {
  // The short form runs on shared machines, so its limit leaves room for them.
  const [calmMs, recoverySeconds] = short ? [500, 25] : [4000, 10];
  note(`With no fault, the test of service takes ${(await timed(served)).toFixed(1)} s.`);
  const dice = new Dice(seed);
  for (const fault of dice.some(faults, Infinity)) {
    try {
      await sleep(calmMs * (0.5 + dice.roll()));
      await fault.strike(cluster, dice, savers);
      const seconds = await timed(served);
      report(seconds <= recoverySeconds, `${fault.name}: in service ${seconds.toFixed(1)} s after its end`);
      await cluster.fill();
    } catch (error) {
      throw new Error(`${fault.name}: ${describe(error)}`, { cause: error });
    }
  }
}

/** A task or a webhook that a killed process had claimed is tried again a minute later. The short form skips that minute. */
async function endClaims(database: Database): Promise<void> {
  await database.$executeRaw`UPDATE outbox SET due_at = now() WHERE receiver_kind = 'task' AND parked_at IS NULL`;
  await database.$executeRaw`UPDATE webhook_deliveries SET due_at = now() WHERE due_at IS NOT NULL`;
}

export async function runFaults(log: number, options: Options): Promise<void> {
  const pack = await packWith(WORLD_SETTINGS);
  const features = await Features.prepare(pack);
  const launch = { program: GUILDHALL, args: ['--content', pack, '--config', CONFIG], usesPooler: true };
  const cluster = await Cluster.start(log, launch, { ...features.env, CHAOS_BROKEN_RULES: temporaryFolder() });
  const { url, database } = cluster;
  const operator = await cluster.operator();
  const common = { url, plugins: standardPlugins, socketShare: 0.5, retrySeconds: RETRY_SECONDS };
  const recorded = (own: { count: number } & Partial<PopulationOptions>) =>
    Population.signIn({ ...common, seed: options.seed, record: true, secret: randomUUID(), ...own });
  const [served, { population: army }, population, savers] = await Promise.all([
    watchService(url, database),
    besiegers(2, { ...common, count: BESIEGERS }),
    recorded({ count: BOTS }),
    recorded({ count: SAVERS, behaviours: [LARGE_SAVE] }),
    features.signIn(url, operator, { seed: `${options.seed} features`, retrySeconds: RETRY_SECONDS }),
  ]);
  for (const bots of [population, savers]) atEnd(() => bots.close());

  const play = new Play();
  const fallen = async () => (await siegeTally(database)).fallen;
  play.add(army);
  await play.during(async () => {
    const before = await until('a siege to begin', fallen);
    play.add(population);
    play.add(features.population);
    play.add(savers, SAVER_REST_MS);
    await strike(options, cluster, savers, served);
    await until('the siege to go on', async () => (await fallen()) > before);
    await features.played();
  });
  if (options.short) await endClaims(database);
  await runChecks({
    'Every battle has settled': () => checkBattles(database),
    'Every acknowledged command is there once': () => checkCommands(database, population),
    async 'Every large save is whole, and was written once'() {
      await savers.verify();
      return `${savers.answers.get('saves.put')} saves`;
    },
    ...features.checks(),
    'Every message between actors has arrived': () => checkMessages(database),
    'Every battle has paid its toll once': () => checkTolls(database),
    'No blow of the siege was lost or doubled': () => checkSiege(database),
    'The audit is clean': () => checkAudit(cluster),
  });
}
