// 64 different formulas in rotation, each compiled once, against the other JavaScript expression libraries.
import { Environment } from '@marcbachmann/cel-js';
import { compileExpression } from 'filtrex';
import seedrandom from 'seedrandom';
import { compileFormula, type Binding } from '#formula';
import { cpuTimed } from '#platform/cpu-time';
import { quick } from '../quick.js';

const NAMES = ['damage', 'armor', 'pierce', 'power', 'health', 'level'] as const;
type Stats = Record<(typeof NAMES)[number], number>;
type Run = (stats: Stats) => unknown;
type Choose = (test: string, yes: string, no: string) => string;

const TEMPLATES: ((k: string, choose: Choose) => string)[] = [
  (k) => `${k} + power * 0.6 + damage * 1.2`,
  (k) => `damage * ${k} / (${k} + max(0.0, armor - pierce))`,
  (k) => `max(0.0, damage - max(0.0, armor - ${k}) * (1.0 - pierce / 100.0))`,
  (k, choose) => choose(`health < ${k}`, 'damage * 1.5', 'damage'),
  (k) => `min(${k}, level * 2.5) * power / 100.0`,
  (k, choose) =>
    choose(`armor >= ${k}`, 'damage * 100.0 / (100.0 + armor)', 'damage * (2.0 - 100.0 / (200.0 - armor))'),
  (k) => `damage * max(1.0, (power + ${k}) / 100.0)`,
  (k) => `(health * 0.04 + ${k}) * (1.0 + level / 20.0)`,
];
const texts = (choose: Choose) =>
  Array.from({ length: 8 }, (_, round) => TEMPLATES.map((template) => template(`${20 + round * 7}.5`, choose))).flat();
const withTernary = texts((test, yes, no) => `${test} ? ${yes} : ${no}`);

const random = seedrandom('formula');
const inputs = Array.from(
  { length: 61 },
  () => Object.fromEntries(NAMES.map((name) => [name, random() * 100])) as Stats,
);

const scope = { names: new Map<string, Binding<Stats>>(NAMES.map((name) => [name, { path: [name] }])) };
const cel = new Environment()
  .registerFunction('max(double, double): double', (a: number, b: number) => Math.max(a, b))
  .registerFunction('min(double, double): double', (a: number, b: number) => Math.min(a, b));
for (const name of NAMES) cel.registerVariable(name, 'double');

const ENGINES: Record<string, () => Run[]> = {
  guildhall: () => withTernary.map((text) => compileFormula(text, scope)),
  filtrex: () => texts((test, yes, no) => `if ${test} then ${yes} else ${no}`).map((text) => compileExpression(text)),
  '@marcbachmann/cel-js': () => withTernary.map((text) => cel.parse(text)),
};

function measure(formulas: Run[], rounds: number) {
  const [checksum, micros] = cpuTimed(() => {
    let sum = 0;
    for (let round = 0; round < rounds; round++) {
      const stats = inputs[round % inputs.length] as Stats;
      for (const run of formulas) sum += run(stats) as number;
    }
    return sum;
  });
  return { nanos: (micros * 1000) / rounds / formulas.length, checksum };
}

const rounds = quick ? 100 : 30_000;
const results = Object.entries(ENGINES).map(([engine, compile]) => {
  const formulas = compile();
  // The best of several runs, since the first ones pay for the optimiser's work.
  const runs = Array.from({ length: 5 }, () => measure(formulas, rounds));
  return { engine, ...runs.reduce((best, run) => (run.nanos < best.nanos ? run : best)) };
});

const [ours] = results;
for (const { engine, nanos, checksum } of results) {
  if (checksum !== ours?.checksum) throw new Error(`${engine} gave ${checksum}, not ${ours?.checksum}.`);
  console.log(`${engine.padEnd(22)}${nanos.toFixed(1).padStart(7)} ns a formula  ${(nanos / ours.nanos).toFixed(1)}×`);
}
