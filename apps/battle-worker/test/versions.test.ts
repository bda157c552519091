import { expect, test } from 'vitest';
import { battleOf, PACK_FORMAT, STARTER_PACK, startingTeam } from '#content';
import { compileRules, defineAction, ENGINE_VERSION, freezeInput } from '#sim';
import fight from '../src/thread.js';
import { readPack } from '../../../test/support/packs.js';

const { pack } = await readPack(STARTER_PACK);
pack.relics[0].attack.onHit = [{ type: 'wave', to: { type: 'target' } }];

const wave = (version) => [
  defineAction({ type: 'wave', version, description: '', schema: () => ({}), compile: () => () => {} }),
];
const spec = battleOf(pack, { encounterId: 'training-yard', teams: [startingTeam(pack)] });
const input = JSON.stringify(freezeInput(compileRules(pack, wave(2)), spec));

test.each([
  ['the same versions fights it', wave(2), 0, [{ status: 'done' }]],
  ['no such mechanic leaves it', [], 0, []],
  ['an older mechanic leaves it', wave(1), 0, []],
  ['an older engine leaves it', wave(2), 1, []],
  ['a newer mechanic fails it', wave(3), 0, [{ status: 'failed', failure: 'It began under "wave" version 2.' }]],
  ['a newer engine fails it', wave(2), -1, [{ status: 'failed', failure: expect.stringContaining('engine version') }]],
])('given a battle, a worker with %s', (release, mechanics, ahead, outcomes) => {
  const battles = [{ id: 'one', input, seed: '1', engineVersion: ENGINE_VERSION + ahead }];
  const task = { release: { hash: release, pack: Buffer.from(JSON.stringify(pack)) }, battles };
  expect(fight(task, { ...PACK_FORMAT, mechanics })).toMatchObject(outcomes);
});
