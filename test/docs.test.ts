import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { generate, PAGES } from '../scripts/generated-pages.js';
import { guildhall, root } from './support/cli.js';

test.each(Object.entries(PAGES))('docs/%s is as "npm run docs" writes it', async (name, write) => {
  const { file, text } = await generate(name, write);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

// The built command writes the copy, since loading the plugins from source orders their operations differently.
test('sdks/csharp is as "npm run docs" writes it', () => {
  const [committed, fresh] = [`${root}sdks/csharp`, mkdtempSync(join(tmpdir(), 'guildhall-csharp-'))];
  onTestFinished(() => rmSync(fresh, { recursive: true }));
  const { files } = JSON.parse(guildhall('sdk', 'csharp', '--out', fresh, '--json').stdout);
  expect(new Set(readdirSync(committed, { recursive: true }))).toEqual(new Set(['Runtime', ...files]));
  const read = (folder, path) => readFileSync(join(folder, path), 'utf8');
  expect(files.filter((path) => read(committed, path) !== read(fresh, path))).toEqual([]);
});
