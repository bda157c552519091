import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { generate, PAGES } from '../scripts/generated-pages.js';
import { root } from './support/cli.js';
import { json } from './support/command.js';

test.each(Object.entries(PAGES))('docs/%s is as "npm run docs" writes it', async (name, write) => {
  const { file, text } = await generate(name, write);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('sdks/csharp is as "npm run docs" writes it', async () => {
  const [committed, fresh] = [`${root}sdks/csharp`, mkdtempSync(join(tmpdir(), 'guildhall-csharp-'))];
  onTestFinished(() => rmSync(fresh, { recursive: true }));
  const { files } = await json('sdk', 'csharp', '--out', fresh);
  expect(new Set(readdirSync(committed, { recursive: true }))).toEqual(new Set(['Runtime', ...files]));
  const read = (folder, path) => readFileSync(join(folder, path), 'utf8');
  expect(files.filter((path) => read(committed, path) !== read(fresh, path))).toEqual([]);
});

test("the designers' examples of a live game load into the starter pack together", async () => {
  const pack = mkdtempSync(join(tmpdir(), 'guildhall-examples-'));
  onTestFinished(() => rmSync(pack, { recursive: true }));
  cpSync(`${root}content/starter`, pack, { recursive: true });
  for (const page of ['live-game', 'rewards', 'overlays', 'leaderboards', 'raids', 'purchases', 'analytics']) {
    const examples = [...readFileSync(`${root}docs/${page}.md`, 'utf8').matchAll(/^```yaml\n# (\S+)\n(.*?)^```/gms)];
    expect(examples).not.toEqual([]);
    for (const [, file, text] of examples) writeFileSync(join(pack, file), text, { flag: 'wx' });
  }
  expect(await json('content', 'check', pack)).toMatchObject({
    problems: [],
    warnings: [],
  });
});

const pages = [
  'README.md',
  'ARCHITECTURE.md',
  'CHANGELOG.md',
  ...readdirSync(`${root}docs`, { recursive: true, encoding: 'utf8' }).flatMap((file) =>
    file.endsWith('.md') ? `docs/${file}` : [],
  ),
];
const withoutCode = (file) => readFileSync(file, 'utf8').replaceAll(/^```.*?^```/gms, '');
const anchorsOf = (file) =>
  Array.from(withoutCode(file).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link between pages leads somewhere', () => {
  const broken = pages.flatMap((page) =>
    Array.from(withoutCode(root + page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)).flatMap(
      ([link, path, anchor]) => {
        const file = path ? join(root, dirname(page), path) : root + page;
        return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor)) ? [] : `${page}: ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});

test("the manual's index lists every page", () => {
  const index = readFileSync(`${root}docs/README.md`, 'utf8');
  const listed = (page) => index.includes(`(${page.slice('docs/'.length)})`);
  expect(pages.filter((page) => page.startsWith('docs/') && page !== 'docs/README.md' && !listed(page))).toEqual([]);
});
