import { expect, test } from 'vitest';
import { guildhall } from '../../../test/support/cli.js';

test('--help exits 0', () => {
  expect(guildhall('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage: guildhall') });
});

test('a wrong call exits 2 and names the cause', () => {
  expect(guildhall('--colour')).toMatchObject({ status: 2, stderr: expect.stringContaining('--colour') });
});

test('a world needs a name', () => {
  expect(guildhall('world', 'add', '')).toMatchObject({ status: 1, stderr: expect.stringContaining('The name') });
});
