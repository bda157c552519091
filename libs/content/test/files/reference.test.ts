import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parse as parseJson } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { z } from 'zod';
import { KINDS, referencePage, STARTER_PACK, writeEditorSchemas } from '#content';
import { folderOf } from './support.js';

test('the editor schemas accept the shipped packs and their shorthands, and refuse an unknown field', async () => {
  const directory = folderOf({});
  await writeEditorSchemas(directory);
  const shipped = readdirSync(dirname(STARTER_PACK), { recursive: true, encoding: 'utf8' });
  for (const { folder } of Object.values(KINDS)) {
    const schema = z.fromJSONSchema(JSON.parse(readFileSync(join(directory, '.schemas', `${folder}.json`), 'utf8')));
    for (const name of shipped.filter((file) => basename(dirname(file)) === folder)) {
      const documents = parseAllDocuments(readFileSync(join(dirname(STARTER_PACK), name), 'utf8'), { merge: true });
      for (const document of documents) expect(schema.safeParse(document.toJS()).error, name).toBeUndefined();
    }
    expect(schema.safeParse([{ id: 'a', name: 'A', nonsense: 1 }]).success).toBe(false);
  }
});

test("writing the schemas again keeps the designer's own editor settings", async () => {
  const own = { url: 'mine.json', fileMatch: ['x.json'] };
  const directory = folderOf({
    '.vscode/settings.json': `{\n  // Mine\n  "json.schemas": [${JSON.stringify(own)}]\n}`,
  });
  const read = () => readFileSync(join(directory, '.vscode/settings.json'), 'utf8');
  await writeEditorSchemas(directory);
  const first = read();
  await writeEditorSchemas(directory);
  expect(read()).toBe(first);
  expect(first).toContain('// Mine');
  expect(parseJson(first)['json.schemas']).toContainEqual(own);
  expect(parseJson(first)['yaml.schemas']['./.schemas/relics.json']).toContain('relics/**/*.yaml');
});

test('every link within the reference leads to a heading', () => {
  const page = referencePage();
  const anchor = (heading) => heading.toLowerCase().replaceAll('.', '').replaceAll(' ', '-');
  const anchors = Array.from(page.matchAll(/^#+ (.*)/gm), ([, heading]) => anchor(heading));
  const links = Array.from(page.matchAll(/\]\(#(.*?)\)/g), ([, target]) => target);
  expect(links).toContain('abilitiesactions');
  expect(links.filter((target) => !anchors.includes(target))).toEqual([]);
});

test('the reference describes calendars and conditions', () => {
  const page = referencePage();
  expect(page).not.toMatch(/`(calendar|resets)` \| anything/);
  expect(page).toContain('`everyDays`');
  expect(page).toContain('`requires` | [condition](#names-in-conditions)');
});
