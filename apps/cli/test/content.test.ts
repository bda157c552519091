import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { json, run } from '../../../test/support/command.js';

test('a designer begins a pack, breaks it, mends it and lists it', async () => {
  const directory = mkdtempSync(join(tmpdir(), 'guildhall-init-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  expect((await run('content', 'schemas', directory)).stderr).toContain('There is no pack in');
  const { hash } = await json('content', 'init', directory);
  expect(await json('content', 'check', directory)).toEqual({ hash, problems: [], warnings: [] });
  expect(existsSync(join(directory, '.schemas/relics.json'))).toBe(true);
  expect(await run('content', 'init', directory)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not empty'),
  });

  const file = join(directory, 'perks/mine.yaml');
  writeFileSync(file, 'id: mine\nname: Mine\nmodifers: {}');
  expect(await run('content', 'check', directory)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${file}:3:1: `),
  });
  expect(await json('content', 'check', directory)).toEqual({
    hash: null,
    warnings: [],
    problems: [{ file, line: 3, column: 1, message: expect.stringContaining('Did you mean "modifiers"?') }],
  });

  writeFileSync(file, 'id: mine\nname: Mine');
  expect(await json('content', 'list', 'perks', '--content', directory)).toContainEqual(
    expect.objectContaining({ id: 'mine' }),
  );
});

test('lists the starter pack by folder name', async () => {
  expect((await run('content', 'list', 'damage_types')).stdout).toMatch(/^physical/m);
  expect(await run('content', 'list', 'relic')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"relics"?'),
  });
});

test('exports a table, and names the files that it stands for', async () => {
  const { csv, entries, from } = await json('content', 'export', 'damage_types');
  expect(csv).toMatch(/^id,.*\nphysical,/);
  expect([entries, from]).toEqual([csv.match(/^\w+,/gm).length - 1, [expect.stringContaining('damage-types.yaml')]]);
});
