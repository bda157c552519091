import { expect, test } from 'vitest';
import { run } from '../../../test/support/command.js';
import { starterWith } from '../../../test/support/operator.js';

const FILES = {
  'relics/club.yaml': '{ id: club, name: Club, abilityIds: [mend] }',
  'abilities/mend.yaml': '{ id: mend, name: Mend, warmup: 99, cooldown: 1, actions: [{ type: heal, amount: 5 }] }',
  'scenarios/club.yaml': `
name: The club mends
teams: [{ units: [{ relicId: club }] }, { units: [{ relicId: barn-door }] }]
seed: 7
stopAfter: 2
expect:
  units: [{ relicId: club, casts: { mend: 1 } }]`,
};

test('a designer is warned, sees a scenario fail, and learns why', async () => {
  const directory = starterWith(FILES);
  const checked = await run('content', 'check', directory, '--json');
  expect([checked.status, JSON.parse(checked.stdout).warnings[0]]).toEqual([
    0,
    { file: `${directory}/abilities/mend.yaml`, line: 1, column: 60, message: expect.stringContaining('heals') },
  ]);

  const tested = await run('content', 'test', directory, '--only', 'CLUB', '--json');
  expect([tested.status, JSON.parse(tested.stdout).scenarios]).toMatchObject([
    1,
    [{ name: 'The club mends', battles: 1, failures: [{ line: 7, message: expect.stringContaining('but it is 0') }] }],
  ]);

  expect(await run('battle', '--scenario', 'mends', '--content', directory, '--explain')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/its warmup of 99 s was not over.*A draw after 2.0 s/s),
    stderr: expect.stringContaining('mend.yaml:1:60: warning: '),
  });
});

test('testing nothing is no success, and a battle needs a file or a scenario', async () => {
  expect(await run('content', 'test', '--only', 'no such words')).toMatchObject({ status: 1, stdout: '' });
  expect((await run('battle')).status).toBe(2);
});
