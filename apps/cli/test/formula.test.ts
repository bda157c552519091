import { expect, test } from 'vitest';
import { guildhall } from '../../../test/support/cli.js';

const value = (...args) => JSON.parse(guildhall('formula', ...args, '--json').stdout).value;

test('evaluates over numbers, words and booleans', () => {
  expect(value('100 / (100 + armor)', '--var', 'armor=25')).toBe(0.8);
  expect(value('kind == "fire" && crit', '--var', 'kind=fire', '--var', 'crit=true')).toBe(true);
});

test('takes a formula that begins with a minus, and dotted names', () => {
  expect(value('-context.Self.Damage * 2', '--var', 'context.Self.Damage=7')).toBe(-14);
  expect(value('-Vigor', '--var', 'Vigor=7')).toBe(-7);
});

test('a seed repeats the draws', () => {
  expect(value('random(1, 9)', '--seed', 'a')).toBe(value('random(1, 9)', '--seed', 'a'));
});

test('points at a misspelt name', () => {
  expect(guildhall('formula', '1 + armr', '--var', 'armor=1')).toEqual({
    status: 1,
    stdout: '',
    stderr: 'guildhall: line 1, column 5: Unknown name "armr". Did you mean "armor"?\n  1 + armr\n      ^\n',
  });
});

test.each([
  [['1 / 0'], 1, 'not a finite number'],
  [['a', '--var', 'a=1,5'], 1, '"1,5" is not a finite number'],
  [['a', '--var', 'a'], 1, 'write name=value'],
  [['--jsno'], 2, 'unknown option'],
  [['1', '--jsno'], 2, 'error'],
])('refuses %j', (args, status, message) => {
  expect(guildhall('formula', ...args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});
