// The last release serves its own bots as a cluster, and is upgraded under them by the manual's steps.
import { rejects } from 'node:assert';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { type Population, verify } from '#bots';
import { worldContract } from '#plugins';
import type { Database } from '#store';
import { atEnd, temporaryFolder } from '../../servers/deployments.js';
import { checkAudit, checkBattles, checkMessages, checkSiege } from '../checks.js';
import { Cluster } from '../cluster.js';
import { runCommand } from '../command.js';
import { Play } from '../play.js';
import { note, report, runChecks } from '../report.js';
import { watchService } from '../service.js';
import { siegeTally } from '../siege.js';
import { until } from '../until.js';
import { prepareFlight } from './in-flight.js';
import { OLD_VERSION, oldVersion } from './old-version.js';
import { backUp, preparePack, startNewVersion, trustStoredAddresses } from './steps.js';
import { witness } from './witness.js';

const BOTS = 12;
const BESIEGERS = 6;
/** The bots make so many calls before the upgrade, and as many after it. */
const CALLS = 1000;

const callsOf = ({ answers }: Population) => [...answers.values()].reduce((sum, count) => sum + count, 0);

/** Resolves once the bots have played for a while, and the siege has cost the garrison a team. */
async function playGoesOn(database: Database, population: Population): Promise<void> {
  const fallen = async () => (await siegeTally(database)).fallen;
  const [calls, teams] = [callsOf(population), await fallen()];
  await until('the siege to go on', async () => (await fallen()) > teams);
  await until('the bots to play', () => callsOf(population) >= calls + CALLS);
}

export async function runUpgrade(log: number, seed: string): Promise<void> {
  const old = await oldVersion();
  const cluster = await Cluster.start(log, { program: old.program, args: ['--content', old.pack], usesPooler: false });
  const { url, database } = cluster;
  const operator = await cluster.operator();
  const served = await watchService(url, database);
  const options = { url, socketShare: 0.5, retrySeconds: 300 };
  const army = (await old.besiegers(2, { ...options, count: BESIEGERS })).population;
  const addWorld = async (name: string) => (await operator(worldContract.operations.addWorld, { name, side: 64 })).id;
  const stopOldVersion = await prepareFlight(cluster, addWorld);
  // Bots will join this world too, since it is the newest, but the witness has done by then.
  const witnessChecks = await witness(url, operator, await addWorld('Busy'));
  const population = await old.bots.signIn({ ...options, count: BOTS, seed, record: true, secret: randomUUID() });
  for (const bots of [army, population]) atEnd(() => bots.close());

  async function upgrade() {
    const [pack] = await Promise.all([preparePack(old.pack), playGoesOn(database, population)]);
    note(`${OLD_VERSION} has answered ${callsOf(population)} calls of its bots, and is upgraded.`);
    const laps: number[] = [performance.now()];
    const lap = <Result>(result: Result) => (laps.push(performance.now()), result);
    const inFlight = lap(await stopOldVersion());
    const backup = lap(await backUp(cluster));
    lap(await startNewVersion(cluster, pack));
    await trustStoredAddresses(cluster);
    lap(await served());
    const seconds = (from: number, to: number) => `${((laps[to]! - laps[from]!) / 1000).toFixed(1)} s`;
    const parts = ['to stop', 'to back up', 'to migrate and start', 'to serve'].map(
      (part, n) => `${seconds(n, n + 1)} ${part}`,
    );
    report(true, `upgrade from ${OLD_VERSION}: service was away for ${seconds(0, 4)}: ${parts.join(', ')}`);
    await playGoesOn(database, population);
    return { ...inFlight, backup };
  }

  const play = new Play();
  for (const bots of [army, population]) play.add(bots);
  const { unsettledIds, checks, backup } = await play.during(upgrade);
  await runChecks({
    'Every battle has settled': () => checkBattles(database, unsettledIds),
    ...checks,
    ...witnessChecks,
    async "Every command of the old version's bots is there once"() {
      const failed = await database.battle.findMany({ where: { status: 'failed' }, select: { id: true } });
      for (const { game, journal } of population.bots)
        await verify(
          game,
          journal!,
          failed.map(({ id }) => id),
        );
      return `${callsOf(population)} calls`;
    },
    'Every message between actors has arrived': () => checkMessages(database),
    'No blow of the siege was lost or doubled': () => checkSiege(database),
    'The audit is clean': () => checkAudit(cluster),
    async 'The old version refuses the upgraded database, and can go back to the backup'() {
      await rejects(runCommand(old.program, ['start', '--role', 'meta', '--port', '0'], cluster.env), /newer version/);
      const data = ['--data', join(temporaryFolder(), 'data')];
      await runCommand(old.program, ['restore', backup, ...data]);
      return runCommand(old.program, ['audit', ...data]);
    },
  });
}
