import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FILE_LIMITS } from '#content';
import { folderOf, linesOf, problemsOf } from './support.js';

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');
const padded = (size) => 'id: a\nname: A\n#'.padEnd(size, '-');

test('reads a file of the greatest size', async () => {
  expect(await problemsOf({ 'effects/a.yaml': padded(FILE_LIMITS.fileSize) })).toEqual([]);
});

test.each([
  ['a byte more', 'a.yaml', padded(FILE_LIMITS.fileSize + 1), 'A file may hold 1 MB at most'],
  ['nested brackets', 'a.yaml', '['.repeat(500_000), 'nest 32 deep at most'],
  ['nested dashes', 'a.yaml', '- '.repeat(400_000), 'nest 32 deep at most'],
  ['nested JSON', 'a.json', '{"a":'.repeat(100_000), 'nest 32 deep at most'],
  ['nesting by aliases', 'a.yaml', `- &a0 x\n${lines(40, (n) => `- &a${n + 1} [*a${n}]`)}`, 'nest 32 deep at most'],
  [
    'aliases that multiply',
    'a.yaml',
    `- &a0 x\n${lines(25, (n) => `- &a${n + 1} [${`*a${n},`.repeat(9)}]`)}`,
    'is over 1 MB',
  ],
  ['aliases of a long text', 'a.yaml', `- &a ${'x'.repeat(100_000)}\n${lines(20, () => '- *a')}`, 'is over 1 MB'],
  [
    'merges that multiply',
    'a.yaml',
    `- &a {${lines(2000, (n) => `k${n}: 1,`).replaceAll('\n', ' ')}}\n${lines(2000, () => '- <<: *a')}`,
    'over 1 MB',
  ],
])('refuses %s', async (_, name, text, message) => {
  expect((await problemsOf({ [`effects/${name}`]: text }))[0]).toContain(message);
});

test('refuses a pack past its size', async () => {
  const file = (n) => [`effects/${n}.yaml`, `- &a ${'x'.repeat(9000)}\n${lines(100, () => '- *a')}`];
  const files = Object.fromEntries(Array.from({ length: 18 }, (_, n) => file(n)));
  expect(await problemsOf(files)).toEqual([expect.stringContaining('A pack may hold 16 MB at most')]);
});

test('refuses a folder that links to itself', async () => {
  const directory = folderOf({ 'effects/a.yaml': '' });
  symlinkSync('.', join(directory, 'effects/loop'));
  expect(await linesOf(directory)).toEqual([expect.stringContaining('Folders may nest 8 deep at most')]);
});
