import { basename } from 'node:path';
import { readBattle, readPack, STARTER_PACK } from '#content';
import { replayFileOf, seedOfRound } from '#lab';
import { cpuTimed } from '#platform/cpu-time';
import { compileRules, decodeLog, encodeLog, freezeInput, runBattle, TICKS_PER_SECOND, type UnitReport } from '#sim';
import { writeText } from '../files.js';
import { table } from '../table.js';
import { printWarnings } from '../warnings.js';
import { replayPage } from './replay-page.js';

type Loaded = Awaited<ReturnType<typeof loadBattle>>;

export async function loadBattle(file: string, directory = STARTER_PACK) {
  const { pack, warnings } = await readPack(directory);
  printWarnings(warnings);
  const rules = compileRules(pack);
  return { pack, title: basename(file), rules, input: freezeInput(rules, await readBattle(file, pack)) };
}

export function fightOnce(
  { pack, title, rules, input }: Loaded,
  { seed, ...files }: { seed: string; log?: string; html?: string },
) {
  const result = runBattle(rules, input, seed);
  const { winner, ticks, hash, report, spellRecharge, log } = result;
  const decoded = decodeLog(encodeLog(log));
  if (files.log !== undefined) writeText(files.log, `${JSON.stringify(decoded)}\n`);
  if (files.html !== undefined) writeText(files.html, replayPage(replayFileOf(pack, input, seed, result, title)));
  const refusals = decoded.events.filter((event) => event.type === 'refusal');
  return { winner, ticks, hash, report, spellRecharge, refusals };
}

export function fightMany({ rules, input }: Loaded, seed: string, count: number) {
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
  ...[sum(unit.damageDealt), sum(unit.damageTaken), unit.healingDone, unit.shieldsGiven].map(Math.round),
  unit.kills,
  seconds(unit.controlledTicks),
  unit.diedAtTick === null ? '' : seconds(unit.diedAtTick),
];

export function describeBattle({ winner, ticks, hash, report, refusals }: ReturnType<typeof fightOnce>) {
  const heading = ['Team', 'Unit', 'Dealt', 'Taken', 'Healed', 'Shielded', 'Kills', 'Controlled', 'Died'];
  return [
    `${winner === 'draw' ? 'A draw' : `Team ${winner} wins`} after ${seconds(ticks)} (${ticks} ticks). Hash: ${hash}`,
    ...refusals.map(({ tick, ability, check }) => `Tick ${tick}: "${ability}" was refused by the ${check} check.`),
    '',
    table([heading, ...report.map(row)]),
  ].join('\n');
}

export const describeSeries = ({ wins, unitTicks, cpuMicros }: ReturnType<typeof fightMany>) =>
  `Team a won ${wins.a}, team b won ${wins.b}, and ${wins.draw} drew.\n` +
  `${unitTicks} unit ticks took ${Math.round(cpuMicros / 1000)} ms of CPU time.`;
