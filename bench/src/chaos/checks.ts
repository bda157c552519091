// What must hold once the bots have stopped. Each check throws what is wrong, or gives what it saw.
import { deepStrictEqual, ok } from 'node:assert';
import type { Population } from '#bots';
import type { Database } from '#store';
import type { Cluster } from './cluster.js';
import { runCommand } from './command.js';
import { siegeTally } from './siege.js';
import { until } from './until.js';

/** A run in which the bots never did one of these has not tested it. */
const PLAYED = ['saves.put', 'battles.start', 'arena.attack', 'live.command', 'marches.send'] as const;

/** Only those in `refundedIds` may have failed. */
export async function checkBattles(database: Database, refundedIds: string[] = []): Promise<string> {
  // Marches go on, and begin new ones.
  const before = { createdAt: { lt: new Date() } };
  const open = { ...before, settledAt: null };
  await until('the last battles', async () => (await database.battle.count({ where: open })) === 0);
  const failed = await database.battle.findFirst({ where: { status: 'failed', id: { notIn: refundedIds } } });
  ok(!failed, `Battle ${failed?.id} failed: ${failed?.failure}`);
  return `${await database.battle.count({ where: before })} battles`;
}

export async function checkMessages(database: Database): Promise<string> {
  const last = await database.message.findFirst({ orderBy: { id: 'desc' } });
  const where = { id: { lte: last?.id ?? 0 } };
  await until('the outbox to empty', async () => {
    const left = await database.message.findFirst({ where });
    if (left) throw new Error(`${left.op} is left. ${left.error ?? ''}`);
    return true;
  });
  return 'none is left';
}

export async function checkCommands(database: Database, population: Population): Promise<string> {
  const { bots, answers } = population;
  await population.verify();
  for (const [battleId, count] of bots.flatMap(({ journal }) => [...(journal?.liveCommands ?? [])])) {
    const stored = await database.liveCommand.count({ where: { battleId, command: { not: 'null' } } });
    deepStrictEqual({ battleId, commands: stored }, { battleId, commands: count });
  }
  for (const name of PLAYED) ok(answers.has(name), `No bot got as far as ${name}.`);
  const counts = PLAYED.map((name) => `${answers.get(name)} ${name}`);
  return `${[...answers.values()].reduce((sum, count) => sum + count)} calls, with ${counts.join(', ')}`;
}

export async function checkSiege(database: Database): Promise<string> {
  const { fallen, beaten, unreported } = await siegeTally(database);
  ok(unreported === 0, `${unreported} fights have settled without a report.`);
  // Fewer may fall: a victory counts for nothing if its war has ended meanwhile.
  ok(fallen <= beaten, `${fallen} teams of the garrison fell to ${beaten} victories.`);
  return `${fallen} teams of the garrison fell to ${beaten} victories`;
}

export const checkAudit = ({ launch, env }: Cluster) => runCommand(launch.program, ['audit'], env);
