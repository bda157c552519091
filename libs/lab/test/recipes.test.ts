import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readScenarios, STARTER_PACK } from '#content';
import { scenarioRunner } from '../src/scenarios/run.js';
import { readPack } from '../../../test/support/packs.js';

const directory = await mkdtemp(join(tmpdir(), 'recipes-'));
afterAll(() => rm(directory, { recursive: true }));

test("the manual's recipes load, and their scenarios pass", async () => {
  const page = await readFile(new URL('../../../docs/recipes.md', import.meta.url), 'utf8');
  await cp(STARTER_PACK, directory, { recursive: true, filter: (path) => !path.endsWith('scenarios') });
  for (const [, file, text] of page.matchAll(/```yaml\n# (\S+)\n(.*?)```/gs)) {
    await mkdir(dirname(join(directory, file)), { recursive: true });
    await writeFile(join(directory, file), text, { flag: 'wx' });
  }
  const { pack, warnings } = await readPack(directory);
  const scenarios = await readScenarios(directory, pack);
  expect(scenarios).toHaveLength(9);
  expect(scenarios.map(scenarioRunner(pack)).flatMap(({ failures }) => failures)).toEqual([]);
  expect(warnings.filter(({ message }) => !/No guild can get this relic|"lineupSize"/.test(message))).toEqual([]);
});
