import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { COMMAND, root } from '../../../test/support/cli.js';
import { run } from '../../../test/support/command.js';

const play = (input: string, ...args: string[]) =>
  spawnSync(process.execPath, [...COMMAND, 'play', ...args], { input, encoding: 'utf8' });

test('react explains a reaction, and names what it does not know', async () => {
  const { stdout } = await run('react', '--surface', 'fire:cursed', '--element', 'water:cursed', '--json');
  expect(JSON.parse(stdout)).toEqual({ surface: null, cloud: 'steam:cursed', explosion: false });
  expect(await run('react', '--surface', 'oli', '--element', 'fire')).toMatchObject({
    status: 1,
    stderr: 'guildhall: There is no surface "oli". Did you mean "oil"?\n',
  });
});

test('play fights the drill to its end', () => {
  const { status, stdout } = play(`actions\nmove a0 99 0\n${'auto\n'.repeat(20)}history b5\n`);
  expect(status).toBe(0);
  for (const text of ['move a0', 'Refused by the path check', 'attacks', 'Team a wins.'])
    expect(stdout).toContain(text);
});

test('play takes commands back, and gives JSON', () => {
  const lines = 'cast a0 overwatch\nundo\ncast 0 reload-weapon\ncast 0 throw-grenade 4 3\nrefresh\nfly\n';
  const { view, events, refusals } = JSON.parse(
    play(lines, 'depot-raid', '--content', `${root}content/tactics`, '--json').stdout,
  );
  expect(refusals.map(({ check }) => check)).toEqual(['use_condition', null]);
  expect(events.flatMap(({ unit, ability }) => (unit === 0 && ability) || [])).toEqual(['throw-grenade']);
  expect(view.units[0].pools.action_points.value).toBe(1);
});

test('content import refuses what is not Charon game data', async () => {
  const { status, stderr } = await run('content', 'import', `${root}package.json`, '--out', `${root}never-written`);
  expect([status, stderr]).toEqual([1, expect.stringContaining('it has no "Collections"')]);
});
