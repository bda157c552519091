import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generate, PAGES } from '../scripts/generated-pages.js';

test.each(Object.entries(PAGES))('docs/%s is as "npm run docs" writes it', async (name, write) => {
  const { file, text } = await generate(name, write);
  expect(readFileSync(file, 'utf8')).toBe(text);
});
