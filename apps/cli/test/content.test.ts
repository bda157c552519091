import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { guildhall } from '../../../test/support/cli.js';

const json = (...args) => JSON.parse(guildhall('content', ...args, '--json').stdout);

test('a designer begins a pack, breaks it, mends it and lists it', () => {
  const directory = mkdtempSync(join(tmpdir(), 'guildhall-init-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  expect(guildhall('content', 'schemas', directory).stderr).toContain('There is no pack in');
  const { hash } = json('init', directory);
  expect(json('check', directory)).toEqual({ hash, problems: [], warnings: [] });
  expect(existsSync(join(directory, '.schemas/relics.json'))).toBe(true);
  expect(guildhall('content', 'init', directory)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not empty'),
  });

  const file = join(directory, 'perks/mine.yaml');
  writeFileSync(file, 'id: mine\nname: Mine\nmodifers: {}');
  expect(guildhall('content', 'check', directory)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${file}:3:1: `),
  });
  expect(json('check', directory)).toEqual({
    hash: null,
    warnings: [],
    problems: [{ file, line: 3, column: 1, message: expect.stringContaining('Did you mean "modifiers"?') }],
  });

  writeFileSync(file, 'id: mine\nname: Mine');
  expect(json('list', 'perks', '--content', directory)).toContainEqual(expect.objectContaining({ id: 'mine' }));
});

test('lists the starter pack by folder name', () => {
  expect(guildhall('content', 'list', 'damage_types').stdout).toMatch(/^physical/m);
  expect(guildhall('content', 'list', 'relic')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"relics"?'),
  });
});

test('exports a table, and names the files that it stands for', () => {
  const { csv, entries, from } = json('export', 'damage_types');
  expect(csv).toMatch(/^id,.*\nphysical,/);
  expect([entries, from]).toEqual([csv.match(/^\w+,/gm).length - 1, [expect.stringContaining('damage-types.yaml')]]);
});
