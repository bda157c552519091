import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STARTER_PACK } from '#content';
import { folderOf, linesOf } from './support.js';

test("the manual's examples load into the starter pack", async () => {
  const manual = readFileSync(new URL('../../../../docs/content.md', import.meta.url), 'utf8');
  const examples = Array.from(manual.matchAll(/```yaml\n(# (\S+\.yaml)\n[^`]*)/g), ([, text, name]) => [name, text]);
  const directory = folderOf(Object.fromEntries(examples));
  cpSync(STARTER_PACK, directory, { recursive: true });
  expect(examples).toHaveLength(5);
  expect(await linesOf(directory)).toEqual([]);
});
