import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { projectOf } from '#cli';
import { CSHARP_SDK, csharpPackage } from '#cli/csharp';
import { generate, PAGES } from '../scripts/generated-pages.js';

test.each(Object.entries(PAGES))('docs/%s is as "npm run docs" writes it', async (name, write) => {
  const { file, text } = await generate(name, write);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('sdks/csharp is as "npm run docs" writes it', async () => {
  const files = csharpPackage((await projectOf({})).game);
  const paths = readdirSync(CSHARP_SDK, { recursive: true, encoding: 'utf8' }).filter((path) => path !== 'Runtime');
  expect(paths.toSorted()).toEqual([...files.keys()].toSorted());
  expect(paths.filter((path) => readFileSync(`${CSHARP_SDK}/${path}`, 'utf8') !== files.get(path))).toEqual([]);
});
