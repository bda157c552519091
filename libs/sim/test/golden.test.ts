import { fileURLToPath } from 'node:url';
import { getQuickJS } from 'quickjs-emscripten';
import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { STARTER_PACK } from '#content';
import { ENGINE_VERSION } from '#sim';
import { fightAll } from './support/golden.js';
import { readPack } from '../../../test/support/packs.js';

/** Each encounter fights the next, which between them use every relic. */
async function battlesOf(name, seeds) {
  const { pack } = await readPack(`${STARTER_PACK}/../${name}`);
  const teams = pack.encounters.map(({ id, team, gridId }) => ({ id, team, gridId }));
  teams.push({
    id: 'all relics',
    team: { units: pack.relics.filter(({ object }) => !object).map(({ id }) => ({ relicId: id })) },
  });
  const battles = teams.flatMap((a, place) => {
    const b = teams[(place + 1) % teams.length];
    const battle = { name: `${name}: ${a.id} v ${b.id}`, teams: [a.team, b.team], gridId: b.gridId };
    return seeds.map((seed) => ({ ...battle, seed }));
  });
  return { pack, battles };
}

const json = JSON.stringify([
  await battlesOf('starter', ['1']),
  await battlesOf('elemental', ['1', 'två']),
  await battlesOf('tactics', ['1']),
]);

// After a change to the engine, raise ENGINE_VERSION. After a change to a shipped pack, run vitest with --update.
test('battles give their golden hashes', async () => {
  await expect(fightAll(json)).toMatchFileSnapshot(`golden/engine-${ENGINE_VERSION}.txt`);
});

test('QuickJS gives the same hashes, from a bundle that needs nothing of Node', async () => {
  const { output } = await build({
    input: fileURLToPath(new URL('support/golden.ts', import.meta.url)),
    platform: 'browser',
    resolve: { conditionNames: ['source', 'import', 'default'] },
    write: false,
    output: { format: 'iife', name: 'golden' },
  });
  const quickjs = await getQuickJS();
  expect(quickjs.evalCode(`${output[0].code}; golden.fightAll(${JSON.stringify(json)})`)).toBe(fightAll(json));
});
