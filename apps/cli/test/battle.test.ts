import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { root } from '../../../test/support/cli.js';
import { json, run } from '../../../test/support/command.js';

const directory = mkdtempSync(join(tmpdir(), 'guildhall-'));
afterAll(() => rmSync(directory, { recursive: true }));
const elemental = ['--content', `${root}content/elemental`];

function battleFile(a, b) {
  const file = join(directory, `${a}-${b}.json`);
  writeFileSync(file, JSON.stringify({ teams: [a, b].map((relicId) => ({ units: [{ relicId }] })) }));
  return file;
}

test('a mirror match draws, and --log writes its events', async () => {
  const log = join(directory, 'log.json');
  const { winner, ticks, hash } = await json('battle', battleFile('iron-pike', 'iron-pike'), '--log', log);
  expect([winner, hash]).toEqual(['draw', expect.stringMatching(/^[0-9a-f]{16}$/)]);
  expect(JSON.parse(readFileSync(log, 'utf8')).events.at(-1)).toMatchObject({ type: 'death', tick: ticks });
});

test('a seed repeats a battle with dice, and --repeat varies it', async () => {
  const file = battleFile('frost-bow', 'frost-bow');
  const hashOf = async (seed) => (await json('battle', file, ...elemental, '--seed', seed)).hash;
  const [one, again, other] = [await hashOf('x'), await hashOf('x'), await hashOf('y')];
  expect([again === one, other === one]).toEqual([true, false]);
  const { wins, unitTicks, cpuMicros } = await json('battle', file, ...elemental, '--repeat', '50');
  expect(wins.a + wins.b + wins.draw).toBe(50);
  expect(Math.min(wins.a, wins.b, unitTicks, cpuMicros)).toBeGreaterThan(10);
});

test('an unknown relic exits 1 with its place, and a wrong count exits 2', async () => {
  const file = battleFile('iron-pike', 'iron-bike');
  expect(await run('battle', file)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/:1:\d+.*Did you mean "iron-pike"/),
  });
  expect((await run('battle', file, '--repeat', '0')).status).toBe(2);
});

test('damage explains the fire sword', async () => {
  const sides = [
    '--attacker',
    '{"attack_damage":100,"fire_damage":50}',
    '--target',
    '{"defense":30,"fire_resistance":20}',
  ];
  const { stages, ...hit } = await json('damage', ...elemental, '--pipeline', 'melee', ...sides);
  expect(hit).toEqual({ outcome: 'hit', total: 100, channels: { physical: 70, fire: 30 } });
  expect(stages[0]).toMatchObject({ id: 'hit', result: true });
});

test.each([
  [['--pipeline', 'mele'], /no pipeline "mele". Did you mean "melee"/],
  [['--pipeline', 'melee', '--target', '{"physical_armour":1}'], /Did you mean "physical_armor"/],
  [['--pipeline', 'melee', '--target', '{"physical_armor":"1"}'], /"physical_armor" is not a number/],
  [['--pipeline', 'melee', '--attacker', '{oops'], /--attacker takes a JSON object/],
])('damage %j exits 1', async (args, message) => {
  expect(await run('damage', ...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});
