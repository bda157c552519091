import type { ContentProblem, Pack, Place, Scenario } from '#content';
import { FormulaError } from '#formula';
import { BattleError, compileRules, freezeInput, inspectBattle, type Mechanic, type Rules, runBattle } from '#sim';
import { seedOfRound } from '../seeds.js';
import { expectationsOf } from './expectations.js';
import { figuresOf } from './figures.js';

export interface ScenarioResult extends Place {
  name: string;
  battles: number;
  /** Each is at the place of an expectation that does not hold. */
  failures: ContentProblem[];
}

/** The pack under which a battle is stopped as a draw after some seconds. */
export const stoppingAfter = (pack: Pack, drawSeconds = pack.settings.drawSeconds): Pack => ({
  ...pack,
  settings: { ...pack.settings, drawSeconds: Math.min(drawSeconds, pack.settings.drawSeconds) },
});

function failuresOf(rules: Rules, scenario: Scenario): ContentProblem[] {
  const expectations = expectationsOf(scenario);
  const isInspected = scenario.expect.units?.some(({ attributes }) => attributes);
  try {
    const input = freezeInput(rules, scenario.battle);
    for (let round = 0; round < scenario.repeat; round++) {
      const seed = seedOfRound(`${scenario.seed}`, round);
      const { result, units } = isInspected
        ? inspectBattle(rules, input, seed)
        : { result: runBattle(rules, input, seed), units: [] };
      const fought = { seed, result, units: scenario.expect.units ? figuresOf(result, units) : [] };
      for (const expectation of expectations) expectation.observe(fought);
    }
  } catch (error) {
    if (!(error instanceof BattleError || error instanceof FormulaError)) throw error;
    return [{ ...scenario.placeOf([]), message: `Its battle could not be fought. ${error.message}` }];
  }
  return expectations.flatMap(({ path, failure }) => {
    const message = failure();
    return message === undefined ? [] : { ...scenario.placeOf(path), message };
  });
}

/** Gives a function that fights a scenario of a pack, and checks what it expects. */
export function scenarioRunner(pack: Pack, mechanics?: readonly Mechanic[]): (scenario: Scenario) => ScenarioResult {
  const compiled = new Map<number | undefined, Rules>();
  return (scenario) => {
    const { name, repeat, stopAfter } = scenario;
    const rules = compiled.get(stopAfter) ?? compileRules(stoppingAfter(pack, stopAfter), mechanics);
    compiled.set(stopAfter, rules);
    return { ...scenario.placeOf([]), name, battles: repeat, failures: failuresOf(rules, scenario) };
  };
}
