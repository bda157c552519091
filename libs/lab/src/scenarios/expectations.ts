import type { ExpectedRange, ScenarioSpec, UnitExpectation } from '#content';
import { type BattleResult, TICKS_PER_SECOND } from '#sim';
import type { UnitFigures } from './figures.js';

export interface Fought {
  seed: string;
  result: BattleResult;
  units: UnitFigures[];
}

/** One thing that a scenario expects. It sees each battle in turn, so that no log need be kept. */
export interface Expectation {
  /** The keys that lead to it in the scenario. */
  path: (string | number)[];
  observe(fought: Fought): void;
  /** What is wrong, once it has seen every battle. */
  failure: () => string | undefined;
}

const rounded = (value: number, places: number) => Number(value.toFixed(places));

/** A log holds hundredths, so an amount that came in many parts is a little off its exact sum. */
const AMOUNT_PLACES = 1;
const MEAN_PLACES = 4;

function describeRange(range: ExpectedRange): string {
  if (typeof range === 'number') return `${range}`;
  const { min, max } = range;
  return min === undefined ? `at most ${max}` : max === undefined ? `at least ${min}` : `${min} to ${max}`;
}

/** A bare number is met by whatever rounds to it, at the places that it was written with, and at one place at least. */
function isWithin(value: number, range: ExpectedRange): boolean {
  if (typeof range !== 'number') return value >= (range.min ?? -Infinity) && value <= (range.max ?? Infinity);
  const places = Math.max(AMOUNT_PLACES, `${range}`.split('.')[1]?.length ?? 0);
  return range === 0 ? value === 0 : rounded(value, Math.min(places, MEAN_PLACES)) === range;
}

function mean(path: Expectation['path'], label: string, range: ExpectedRange, read: (fought: Fought) => number) {
  let total = 0;
  let battles = 0;
  return {
    path,
    observe(fought: Fought) {
      total += read(fought);
      battles++;
    },
    failure() {
      const value = rounded(total / battles, MEAN_PLACES);
      if (isWithin(value, range)) return undefined;
      return `Expected ${label} to be ${describeRange(range)}, but it is ${value}${battles > 1 ? ` over ${battles} battles` : ''}.`;
    },
  };
}

const outcome = (winner: string) => (winner === 'draw' ? 'a draw' : `a win for team ${winner}`);

function winner(expected: string): Expectation {
  let failure: string | undefined;
  return {
    path: ['expect', 'winner'],
    observe({ seed, result }) {
      if (result.winner === expected) return;
      const seconds = (result.ticks / TICKS_PER_SECOND).toFixed(1);
      failure ??= `Expected ${outcome(expected)}, but the seed "${seed}" gives ${outcome(result.winner)} after ${seconds} s.`;
    },
    failure: () => failure,
  };
}

function ofUnits({ team, relicId, unit, ...measures }: UnitExpectation, place: number): Expectation[] {
  const path = ['expect', 'units', place];
  const who =
    [unit !== undefined && `unit ${unit}`, relicId && `"${relicId}"`, team && `team ${team}`]
      .filter(Boolean)
      .join(' of ') || 'all units';
  const chosen = ({ units }: Fought) =>
    units.filter(
      (it, index) =>
        (team ?? it.team) === it.team && (relicId ?? it.relicId) === it.relicId && (unit ?? index) === index,
    );
  let isAnyChosen = false;
  const total = (read: (figures: UnitFigures) => number) => (fought: Fought) => {
    const units = chosen(fought);
    isAnyChosen ||= units.length > 0;
    return units.reduce((sum, figures) => sum + read(figures), 0);
  };
  const expectations = (Object.keys(measures) as (keyof typeof measures)[]).flatMap((key) => {
    const expected = measures[key]!;
    if (key !== 'casts' && key !== 'effectsReceived' && key !== 'damageWith' && key !== 'attributes')
      return mean(
        [...path, key],
        `"${key}" of ${who}`,
        expected,
        total((figures) => figures[key]),
      );
    return Object.entries(expected).map(([id, range]: [string, ExpectedRange]) =>
      mean(
        [...path, key, id],
        `"${key}.${id}" of ${who}`,
        range,
        total((figures) => figures[key].get(id) ?? 0),
      ),
    );
  });
  if (measures.count !== undefined) return expectations;
  // Figures of nobody are all 0, so an upper bound would hold for a misspelt team.
  const nobody = { path, observe() {}, failure: () => (isAnyChosen ? undefined : `No unit took part as ${who}.`) };
  return [nobody, ...expectations.map((it) => ({ ...it, failure: () => (isAnyChosen ? it.failure() : undefined) }))];
}

/** Fresh expectations for one run of a scenario. */
export function expectationsOf({ expect }: ScenarioSpec): Expectation[] {
  const all = (expect.units ?? []).flatMap(ofUnits);
  const ofBattle = (key: 'winRate' | 'seconds', read: (result: BattleResult) => number) => {
    // A win rate of 1 means every battle, so 0.96 must not round to it.
    const range = key === 'winRate' && expect[key] === 1 ? { min: 1 } : expect[key];
    if (range !== undefined) all.push(mean(['expect', key], `"${key}"`, range, ({ result }) => read(result)));
  };
  ofBattle('winRate', (result) => Number(result.winner === 'a'));
  ofBattle('seconds', (result) => result.ticks / TICKS_PER_SECOND);
  return expect.winner === undefined ? all : [winner(expect.winner), ...all];
}
