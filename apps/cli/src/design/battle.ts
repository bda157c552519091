import { basename } from 'node:path';
import { type Pack, readBattle, readPack, readScenarios, STARTER_PACK } from '#content';
import { describeExplanation, explainBattle, replayFileOf, seedOfRound, stoppingAfter } from '#lab/workbench';
import { cpuTimed } from '#platform/cpu-time';
import {
  compileRules,
  decodeLog,
  encodeLog,
  freezeInput,
  inspectBattle,
  runBattle,
  TICKS_PER_SECOND,
  type UnitReport,
} from '#sim';
import type { PackOptions } from '../config/pack-options.js';
import { writeText } from '../files.js';
import { table } from '../table.js';
import { printWarnings } from '../warnings.js';
import { replayPage } from './replay-page.js';
import { chooseScenarios } from './scenarios.js';

type Loaded = Awaited<ReturnType<typeof loadBattle>>;

export interface BattleOptions extends PackOptions {
  scenario?: string;
  seed?: string;
  log?: string;
  html?: string;
  explain?: boolean;
}

async function fromScenario(directory: string, pack: Pack, text: string) {
  const [scenario, ...others] = chooseScenarios(directory, await readScenarios(directory, pack), text);
  if (others.length > 0) {
    const names = [scenario, ...others].map(({ name }) => `\n  ${name}`);
    throw new Error(`Several scenarios have "${text}" in their name or file. Name one of them:${names.join('')}`);
  }
  const { name, battle, seed, stopAfter } = scenario;
  return { pack: stoppingAfter(pack, stopAfter), title: name, battle, seed: `${seed}` };
}

/** The battle of a file, or else of the scenario that the options name. */
export async function loadBattle(
  file: string | undefined,
  { content = STARTER_PACK, scenario = '', seed, format }: BattleOptions,
) {
  const { pack, warnings } = await readPack(content, format);
  printWarnings(warnings);
  const { battle, ...found } =
    file === undefined
      ? await fromScenario(content, pack, scenario)
      : { pack, title: basename(file), battle: await readBattle(file, pack), seed: '1' };
  const rules = compileRules(found.pack, format?.mechanics);
  return { ...found, seed: seed ?? found.seed, rules, input: freezeInput(rules, battle) };
}

export function fightOnce({ pack, title, rules, input, seed }: Loaded, options: BattleOptions) {
  const inspected = options.explain ? inspectBattle(rules, input, seed) : undefined;
  const result = inspected?.result ?? runBattle(rules, input, seed);
  const { winner, ticks, hash, report, spellRecharge, log } = result;
  const decoded = decodeLog(encodeLog(log));
  if (options.log !== undefined) writeText(options.log, `${JSON.stringify(decoded)}\n`);
  if (options.html !== undefined)
    writeText(options.html, replayPage(replayFileOf({ pack, rules }, input, seed, result, title)));
  const refusals = decoded.events.filter((event) => event.type === 'refusal');
  const explanation = inspected && explainBattle(pack, decoded, inspected.units);
  return { winner, ticks, hash, report, spellRecharge, refusals, explanation };
}

export function fightMany({ rules, input, seed }: Loaded, count: number) {
  const wins = { a: 0, b: 0, draw: 0 };
  let unitTicks = 0;
  const [, cpuMicros] = cpuTimed(() => {
    for (let round = 0; round < count; round++) {
      const result = runBattle(rules, input, seedOfRound(seed, round));
      wins[result.winner]++;
      unitTicks += result.unitTicks;
    }
  });
  return { wins, unitTicks, cpuMicros };
}

const seconds = (ticks: number) => `${(ticks / TICKS_PER_SECOND).toFixed(1)} s`;
const sum = (amounts: Record<string, number>) => Object.values(amounts).reduce((total, amount) => total + amount, 0);

const row = (unit: UnitReport) => [
  unit.team,
  unit.relicId ?? unit.guildmasterId ?? '',
  ...[sum(unit.damageDealt), unit.overkill, sum(unit.damageTaken), unit.healingDone, unit.shieldsGiven].map(Math.round),
  unit.kills,
  seconds(unit.controlledTicks),
  unit.diedAtTick === null ? '' : seconds(unit.diedAtTick),
];

export function describeBattle({ winner, ticks, hash, report, refusals, explanation }: ReturnType<typeof fightOnce>) {
  const heading = ['Team', 'Unit', 'Dealt', 'Overkill', 'Taken', 'Healed', 'Shielded', 'Kills', 'Controlled', 'Died'];
  return [
    ...(explanation ? [describeExplanation(explanation), ''] : []),
    `${winner === 'draw' ? 'A draw' : `Team ${winner} wins`} after ${seconds(ticks)} (${ticks} ticks). Hash: ${hash}`,
    ...refusals.map(({ tick, ability, check }) => `Tick ${tick}: "${ability}" was refused by the ${check} check.`),
    '',
    table([heading, ...report.map(row)]),
  ].join('\n');
}

export const describeSeries = ({ wins, unitTicks, cpuMicros }: ReturnType<typeof fightMany>) =>
  `Team a won ${wins.a}, team b won ${wins.b}, and ${wins.draw} drew.\n` +
  `${unitTicks} unit ticks took ${Math.round(cpuMicros / 1000)} ms of CPU time.`;
