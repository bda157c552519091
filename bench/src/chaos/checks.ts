// What must hold once the bots have stopped. Each check throws what is wrong, or gives what it saw.
import { deepStrictEqual, ok } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Population } from '#bots';
import { GUILDHALL } from '../servers/deployments.js';
import { cleanEnv } from '../servers/process.js';
import { checkTolls } from './broken-rules.js';
import type { Cluster } from './cluster.js';
import { siegeTally } from './siege.js';
import { until } from './until.js';

/** A run in which the bots never did one of these has not tested it. */
const PLAYED = ['saves.put', 'battles.start', 'arena.attack', 'live.command', 'marches.send'] as const;

type Check = (cluster: Cluster, population: Population, savers: Population) => Promise<string> | string;

export const CHECKS: Record<string, Check> = {
  async 'Every battle has settled'({ database }) {
    // Marches go on, and begin new ones.
    const before = { createdAt: { lt: new Date() } };
    const open = { ...before, settledAt: null };
    await until('the last battles', async () => (await database.battle.count({ where: open })) === 0);
    const failed = await database.battle.findFirst({ where: { status: 'failed' } });
    ok(!failed, `Battle ${failed?.id} failed: ${failed?.failure}`);
    return `${await database.battle.count({ where: before })} battles`;
  },

  async 'Every message between actors has arrived'({ database }) {
    const last = await database.message.findFirst({ orderBy: { id: 'desc' } });
    const where = { id: { lte: last?.id ?? 0 } };
    await until('the outbox to empty', async () => (await database.message.count({ where })) === 0);
    return 'none is left';
  },

  'Every battle has paid its toll once': checkTolls,

  async 'Every acknowledged command is there once'({ database }, population) {
    const { bots, answers } = population;
    await population.verify();
    for (const [battleId, count] of bots.flatMap(({ journal }) => [...(journal?.liveCommands ?? [])])) {
      const stored = await database.liveCommand.count({ where: { battleId, command: { not: 'null' } } });
      deepStrictEqual({ battleId, commands: stored }, { battleId, commands: count });
    }
    for (const name of PLAYED) ok(answers.has(name), `No bot got as far as ${name}.`);
    const counts = PLAYED.map((name) => `${answers.get(name)} ${name}`);
    return `${[...answers.values()].reduce((sum, count) => sum + count)} calls, with ${counts.join(', ')}`;
  },

  async 'Every large save is whole, and was written once'(_cluster, _population, savers) {
    await savers.verify();
    return `${savers.answers.get('saves.put')} saves`;
  },

  async 'No blow of the siege was lost or doubled'({ database }) {
    const { fallen, beaten, unreported } = await siegeTally(database);
    ok(unreported === 0, `${unreported} fights have settled without a report.`);
    // Fewer may fall: a victory counts for nothing if its war has ended meanwhile.
    ok(fallen <= beaten, `${fallen} teams of the garrison fell to ${beaten} victories.`);
    return `${fallen} teams of the garrison fell to ${beaten} victories`;
  },

  'The audit is clean'({ env }) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [fileURLToPath(GUILDHALL), 'audit'], {
      env: { ...cleanEnv, ...env },
      encoding: 'utf8',
    });
    ok(status === 0, stdout + stderr);
    return stdout.trim().replaceAll('\n', ' ');
  },
};
