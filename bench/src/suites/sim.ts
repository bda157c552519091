// Battles of generated teams with full kits, log and hash included, against the barest battle loop.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import seedrandom from 'seedrandom';
import { compressLog } from '#battles';
import { STARTER_PACK, type Relic, type TeamSpec } from '#content';
import { cpuTimed } from '#platform/cpu-time';
import { compileRules, decodeLog, encodeLog, freezeInput, runBattle, type BattleInput } from '#sim';
import { median, percentile } from '../percentile.js';
import { quick } from '../quick.js';
import { readPack } from '#plugins';

const { pack } = await readPack(STARTER_PACK);
const rules = compileRules(pack);
const random = seedrandom('sim');
const anyOf = (entries: { id: string }[]) => entries[Math.floor(random() * entries.length)]!.id;
const elemental = new Set(
  pack.abilities.flatMap(({ id, actions }) => (actions.some(({ type }) => type === 'element') ? id : [])),
);
const laysSurfaces = ({ abilityIds }: Relic) => abilityIds.some((id) => elemental.has(id));
const kitted = pack.relics.filter(
  (relic) => relic.rarity !== 'trash' && relic.playable !== false && !laysSurfaces(relic),
);
const recruits = pack.vessels.filter(({ cost }) => cost);

const team = (size: number, first: Relic[]): TeamSpec => ({
  guildmasterId: anyOf(pack.guildmasters),
  artifactIds: [anyOf(pack.artifacts)],
  units: Array.from({ length: size }, (_, slot) => ({
    relicId: anyOf(slot === 0 ? first : kitted),
    vesselId: anyOf(recruits),
    itemIds: [anyOf(pack.items)],
    x: 1 + random() * 7,
    y: random() * 10 - 5,
  })),
});

const battles = (size: number, count: number, first = kitted) =>
  Array.from({ length: quick ? 1 : count }, () =>
    freezeInput(rules, { teams: [team(size, first), team(size, first)] }),
  );

function measure(inputs: BattleInput[]) {
  let unitTicks = 0;
  let checksum = 0;
  const [, micros] = cpuTimed(() =>
    inputs.forEach((input, seed) => {
      const result = runBattle(rules, input, String(seed));
      unitTicks += result.unitTicks;
      checksum ^= parseInt(result.hash.slice(0, 8), 16);
    }),
  );
  return { nanos: (micros * 1000) / unitTicks, micros: micros / inputs.length, checksum };
}

/** The median of five runs after a warm-up, as the baseline takes it. */
function medianRun(inputs: BattleInput[]) {
  const { checksum } = measure(inputs);
  const runs = Array.from({ length: quick ? 1 : 5 }, () => measure(inputs));
  if (runs.some((run) => run.checksum !== checksum)) throw new Error('The same battles gave different hashes.');
  return median(runs, ({ nanos }) => nanos);
}

/** A crowd makes more happen to each unit: it is jostled, and stands in more zones. */
const eventsOf = (inputs: BattleInput[]) =>
  inputs.reduce(
    (sum, input, seed) => sum + decodeLog(encodeLog(runBattle(rules, input, String(seed)).log)).events.length,
    0,
  );

const script = fileURLToPath(new URL('../../baselines/bare-battle.mjs', import.meta.url));
const baseline = JSON.parse(execFileSync(process.execPath, [script], { encoding: 'utf8' })) as {
  nanosPerUnitTick: number;
};
console.log(`bare loop ${baseline.nanosPerUnitTick.toFixed(1).padStart(7)} ns a unit tick`);

const small = battles(4, 600);
let smallNanos: number | undefined;
for (const inputs of [small, battles(50, 30), battles(200, 3)]) {
  const { nanos, micros } = medianRun(inputs);
  const size = inputs[0]!.teams[0].units.length;
  smallNanos ??= nanos;
  console.log(
    `${`${size} v ${size}`.padEnd(9)} ${nanos.toFixed(1).padStart(7)} ns a unit tick  ` +
      `${(nanos / baseline.nanosPerUnitTick).toFixed(1)}× the bare loop  ${(nanos / smallNanos).toFixed(2)}× 4 v 4  ` +
      `${(micros / 1000).toFixed(2)} ms a battle  ${((micros * 1000 * inputs.length) / eventsOf(inputs)).toFixed(0)} ns an event`,
  );
}

const withSurfaces = medianRun(battles(4, 300, pack.relics.filter(laysSurfaces)));
console.log(`4 v 4 with a unit on each side that lays surfaces: ${withSurfaces.nanos.toFixed(1)} ns a unit tick`);

const sizes = small.map((input) => compressLog(runBattle(rules, input, '').log).length);
console.log(`stored 4 v 4 log: median ${median(sizes)} bytes, 95th percentile ${percentile(sizes, 0.95)}`);
