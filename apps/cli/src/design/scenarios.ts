import { relative } from 'node:path';
import { ContentError, describeProblems, describeWarnings, PACK_FORMAT, type Scenario, STARTER_PACK } from '#content';
import { type ScenarioResult, scenarioRunner, UPLOAD_SCENARIO_SECONDS } from '#lab/workbench';
import { counted, readWithScenarios, refused } from './check.js';

const describeResult = ({ name, failures }: ScenarioResult) => [
  `${failures.length > 0 ? 'FAIL' : 'pass'}  ${name}`,
  ...describeProblems(failures).map((line) => `      ${line}`),
];

/** The scenario of a name, or else all that have the text in their name or file. It throws if there is none. */
export function chooseScenarios(directory: string, all: Scenario[], text: string): [Scenario, ...Scenario[]] {
  if (all.length === 0) throw new Error(`${directory} has no scenario. They are files in its folder "scenarios".`);
  const matches = ({ name, placeOf }: Scenario) =>
    [name, relative(directory, placeOf([]).file)].some((words) => words.toLowerCase().includes(text.toLowerCase()));
  const named = all.filter(({ name }) => name === text);
  const [first, ...rest] = named.length > 0 ? named : all.filter(matches);
  if (!first) throw new Error(`No scenario has "${text}" in its name or file.`);
  return [first, ...rest];
}

export async function testPack(directory = STARTER_PACK, only = '', format = PACK_FORMAT) {
  const found = await readWithScenarios(directory, format);
  if (found instanceof ContentError) return { ...refused(found), scenarios: [] };
  const { pack, hash, warnings } = found;
  const chosen = chooseScenarios(directory, found.scenarios, only);

  const began = performance.now();
  const scenarios = chosen.map(scenarioRunner(pack, format.mechanics));
  const seconds = (performance.now() - began) / 1000;
  const failed = scenarios.filter(({ failures }) => failures.length > 0).length;
  const battles = scenarios.reduce((sum, result) => sum + result.battles, 0);
  const summary = [
    ...describeWarnings(warnings),
    ...scenarios.flatMap(describeResult),
    `${scenarios.length - failed} passed, ${failed} failed; ${counted(battles, 'battle')} in ${seconds.toFixed(1)} s.`,
    ...(failed > 0 ? ['To look into one, give its name to "guildhall battle --explain --scenario".'] : []),
    ...(seconds > UPLOAD_SCENARIO_SECONDS ? [`An upload allows its scenarios ${UPLOAD_SCENARIO_SECONDS} s.`] : []),
  ].join('\n');
  return { hash, problems: [], warnings, scenarios, isSound: failed === 0, summary };
}
