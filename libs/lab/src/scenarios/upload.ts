import { runInNewContext } from 'node:vm';
import { ContentError, type ContentProblem, type PackFormat, readPack, readScenarios } from '#content';
import { scenarioRunner } from './run.js';

/** A gateway waits 10 seconds for an upload's answer. */
export const UPLOAD_SCENARIO_SECONDS = 8;

/** Reads a pack as an upload does: a scenario that fails, or that runs out of time, is a problem of the pack. */
export async function readTestedPack(
  directory: string,
  { seconds = UPLOAD_SCENARIO_SECONDS, ...format }: Partial<PackFormat> & { seconds?: number } = {},
) {
  const read = await readPack(directory, format);
  const scenarios = await readScenarios(directory, read.pack);
  const problems: ContentProblem[] = [];
  let finished = 0;
  function runAll(): void {
    const run = scenarioRunner(read.pack, format.mechanics);
    for (const scenario of scenarios) {
      for (const { message, ...place } of run(scenario).failures)
        problems.push({ ...place, message: `The scenario "${scenario.name}" fails. ${message}` });
      finished++;
    }
  }
  try {
    // One battle can outlast the limit, and only a script's timeout stops code that never yields.
    runInNewContext('runAll()', { runAll }, { timeout: seconds * 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const message = `An upload's scenarios may take ${seconds} s in all, and the time ran out in this one. Lower "repeat", or add "stopAfter".`;
    const late = scenarios[finished];
    if (late) problems.push({ ...late.placeOf([]), message });
  }
  if (problems.length > 0) throw new ContentError(problems, read.warnings);
  return read;
}
