import { checkBattle } from '../check-battle.js';
import type { Pack } from '../kinds.js';
import type { Fault } from '../lint/parse.js';
import { indexPack } from '../lint/index-pack.js';
import { MAX_SCENARIO_BATTLES, scenario, type ScenarioSpec } from '../schema/scenarios.js';
import type { BattleSpec } from '../schema/teams.js';
import { entriesOf } from './entries.js';
import { locate, placeOfValue } from './locate.js';
import { findPackFiles } from './pack-files.js';
import {
  byPlace,
  ContentError,
  describePlace,
  FILE_LIMITS,
  megabytes,
  readingProblems,
  refusal,
  type ContentProblem,
  type Place,
} from './problems.js';
import { readPackFile } from './written-pack.js';

/** A battle, with what must come of it. */
export interface Scenario extends ScenarioSpec {
  battle: BattleSpec;
  /** Where the value at some keys was written. */
  placeOf: (path: Fault['path']) => Place;
}

function checkTogether(scenarios: Scenario[], problems: ContentProblem[]): void {
  const named = new Map<string, Scenario>();
  let battles = 0;
  for (const one of scenarios) {
    const first = named.get(one.name);
    if (first) {
      const message = `The scenario at ${describePlace(first.placeOf([]))} has this name too.`;
      problems.push({ ...one.placeOf(['name']), message });
    } else named.set(one.name, one);
    if (battles <= MAX_SCENARIO_BATTLES && battles + one.repeat > MAX_SCENARIO_BATTLES) {
      const message = `A pack's scenarios may fight ${MAX_SCENARIO_BATTLES} battles in all, and this one passes that.`;
      problems.push({ ...one.placeOf(['repeat']), message });
    }
    battles += one.repeat;
  }
}

/** Reads the scenarios of a pack that `readPack` has read. A `ContentError` holds all of their problems. */
export async function readScenarios(directory: string, pack: Pack): Promise<Scenario[]> {
  const known = indexPack(pack);
  const scenarios: Scenario[] = [];
  const problems: ContentProblem[] = [];
  let size = 0;
  for (const { file, kind } of await findPackFiles(directory, [])) {
    if (kind !== 'scenarios') continue;
    const data = await readPackFile({ file, kind }).catch(
      (error) => void problems.push(...readingProblems(file, error)),
    );
    if (!data) continue;
    size += data.size;
    if (size > FILE_LIMITS.scenariosSize)
      throw refusal(file, `A pack's scenarios may hold ${megabytes(FILE_LIMITS.scenariosSize)} in all.`);
    for (const problem of data.problems) problems.push(problem);
    for (const entry of data.hasSyntaxError ? [] : entriesOf(data, kind)) {
      const { value, faults } = checkBattle(pack, scenario, entry.value, known);
      if (value) scenarios.push({ ...value, placeOf: (path) => placeOfValue(data, entry, path) });
      for (const fault of faults) problems.push(...locate(data, entry, scenario, fault));
    }
  }
  checkTogether(scenarios, problems);
  if (problems.length > 0) throw new ContentError(problems.sort(byPlace));
  return scenarios;
}
