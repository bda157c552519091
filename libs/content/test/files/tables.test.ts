import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPackFiles, KINDS, STARTER_PACK } from '#content';
import { writeTable } from '../../src/files/tables/write-table.js';
import { readWritten } from '../../src/files/written-pack.js';
import { folderOf, hashOf, linesOf, problemsOf } from './support.js';
import { readPack } from '../../../../test/support/packs.js';

const YAML = `
- { id: a, name: 'Épée, long', tags: [x, y], attack: { kind: none }, attributes: { max_health: 1200, attack_speed: 0.5 } }
- { id: '7', name: '007', attack: { kind: none, whileMoving: true }, modifiers: { size: -1 } }`;
const HEADER =
  'id,name,tags,attack.kind,attack.whileMoving,attributes.max_health,attributes.attack_speed,modifiers.size';
const CSV = `${HEADER}\na,"Épée, long","x, y",none,,1200,0.5,\n7,007,,none,true,,,-1\n`;
const partedBy = (mark) => CSV.replace(/,(?! )/g, mark);

test.each(
  Object.entries({
    clean: CSV,
    'a BOM and CRLF': `\uFEFF${CSV.replaceAll('\n', '\r\n')}`,
    'semicolons and decimal commas': `sep=;\n${partedBy(';').replace('0.5', '0,5')}`,
    tabs: partedBy('\t'),
    'spaces around cells': partedBy(' , '),
    'capitals in names and choices': CSV.replace(HEADER, HEADER.toUpperCase()).replace('none,true', 'None,TRUE'),
    'a title, blank rows and a comment': `Heroes,,\n\n${CSV.replace('\n7', '\n,,,\n#b,B\n7')}\n\n`,
    'a column of notes': CSV.replace(HEADER, `${HEADER},# why`).replace('-1', '-1,too big'),
    'YAML in a cell': CSV.replace('"x, y"', '"[x, y]"'),
    'a list in columns': CSV.replace('tags', 'tags[2],tags.1').replace('"x, y"', 'y,x').replace('007', '007,'),
  }),
)('%s: the same pack as YAML gives', async (_, text) => {
  expect(await hashOf({ 'relics/a.CSV': text, 'relics/~$a.csv': '\0' })).toBe(await hashOf({ 'relics/a.yaml': YAML }));
});

const attribute = (...rows) => ({ 'attributes/a.csv': rows.join('\n') });

test.each([
  [['id,default', 'a,1.125'], 1.125],
  [['id;default;min', 'a;1,125;0,5'], 1.125],
  [['id;default;min', 'a;1.125;0.5'], 1.125],
  [['id,default', 'a,1E+03'], 1000],
  [['id,default', 'a,\u22122'], -2],
])('%j holds %d', async (rows, number) => {
  const { pack } = await readPack(folderOf(attribute(...rows)));
  expect(pack.attributes.find(({ id }) => id === 'a').default).toBe(number);
});

test.each([
  [attribute('id,defalt', 'a,1', 'b,2'), /^attributes\/a.csv:1:2: cell B1: .* Did you mean "default"\?/],
  [attribute('id,description,default', 'a,"two\nlines",1', '', 'b,,high'), /:4:3: cell C4: .*default/],
  [attribute('id,default', 'a,"1,200"'), /:2:2: .* may mean 1200 or 1.2/],
  [attribute('id;default', 'a;1.200'), /:2:2: .* may mean 1200 or 1.2/],
  [attribute('id,default', 'a,25%'), /:2:2: /],
  [attribute('id,default', 'a,0,5'), /:2:3: .* column has no name/],
  [attribute('id,display', 'a,#REF!'), /:2:2: .* could not work this cell out/],
  [attribute('id,display', 'a,A', 'b,"B'), /:3:2: .*a quote is unpaired/],
  [attribute('id,min,Min', 'a,1,2'), /:1:3: .* is there twice/],
  [attribute('id,min', 'a,1', 'a,2'), /:3:1: .* The first is at attributes\/a.csv:2:1/],
  [attribute('id,min', ',1'), /:2:2: .*"id" is missing/],
  [attribute('a,1'), /:1:1: .* one of them is "id"/],
  [attribute('a,1', 'id,min'), /:1:1: .* Row 2 names the columns/],
  [attribute('id,names,names.0', 'a,x,y'), /:2:3: .* Another column gives "names"/],
  [attribute('id,names', 'a,[x'), /:2:2: .* Invalid YAML/],
  [attribute('id', '\n'.repeat(500_000)), /20000 rows at most/],
  [{ 'perks/a.csv': 'id,name,modifiers.__proto__\na,A,1' }, /cannot be a key/],
  [{ 'perks/a.csv': 'id,name,modifiers.sise\na,A,1' }, /:2:3: .* Did you mean "size"\?/],
  [{ 'effects/a.csv': 'id,name,components.type\na,A,taunt' }, /a number comes next/],
  [{ 'effects/a.csv': 'id,name,duration\na,A,1 + stack' }, /:2:3: .* Did you mean "stacks"\?/],
  [{ 'relics/a.xlsx': '' }, /A workbook is not read/],
  [{ 'relics.csv': '' }, /Move this file into the folder "relics"/],
  [{ 'pack.csv': '' }, /The settings cannot be a table/],
])('problem %#', async (files, problem) => expect(await problemsOf(files)).toEqual([expect.stringMatching(problem)]));

test('no file among the entries is passed over in silence', async () => {
  const names = [
    'relics/a.xlsx',
    'relics/b.yam',
    'stats.csv',
    'README.md',
    'art/a.png',
    'relics/_c.ods',
    'relics/a.csv~',
  ];
  const directory = folderOf({ 'relics/a.csv': CSV, ...Object.fromEntries(names.map((name) => [name, ''])) });
  const unread = (await readPack(directory)).warnings.filter(({ message }) => message.includes('skipped'));
  expect(unread.map(({ file }) => file)).toEqual(names.slice(0, 3).map((name) => join(directory, name)));
});

/** Puts a table in the place of every folder's files. */
async function tabulate(directory: string) {
  const files = (await findPackFiles(directory, [])).filter(({ kind }) => kind !== 'settings');
  const written = await readWritten(files);
  for (const { file } of files) rmSync(file);
  for (const [kind, entries] of Object.entries(written)) {
    writeFileSync(join(directory, KINDS[kind].folder, 'all.csv'), writeTable(entries, KINDS[kind].schema));
  }
}

test.each(['starter', 'tactics', 'elemental'])('the %s pack keeps its hash as tables', async (name) => {
  const directory = folderOf({});
  cpSync(join(dirname(STARTER_PACK), name), directory, { recursive: true });
  const { hash } = await readPack(directory);
  await tabulate(directory);
  expect((await readPack(directory)).hash).toBe(hash);
});

test('any text comes back from a table, and none is left for a spreadsheet to run', async () => {
  const piece = fc.constantFrom(...`=+-@'",;|#[{ \n1é`.split(''), 'TRUE', 'id');
  const texts = fc.sample(fc.string({ unit: piece, minLength: 1 }), { seed: 1, numRuns: 300 });
  const entries = texts.map((text, place) => ({ id: `a${place}`, display: text.trim() || 'x', names: [text, 'y'] }));
  const directory = folderOf({ 'attributes/a.json': JSON.stringify(entries) });
  const { hash } = await readPack(directory);
  await tabulate(directory);
  expect((await readPack(directory)).hash).toBe(hash);
  expect(readFileSync(join(directory, 'attributes/all.csv'), 'utf8')).not.toMatch(/^a\d+,"?[=+@-]/m);
});

test("the manual's table loads into the starter pack", async () => {
  const manual = readFileSync(new URL('../../../../docs/spreadsheets.md', import.meta.url), 'utf8');
  const directory = folderOf({ 'relics/heroes.csv': /```csv\n([^`]*)/.exec(manual)[1] });
  cpSync(STARTER_PACK, directory, { recursive: true });
  expect(await linesOf(directory)).toEqual([]);
});

test('columns reach into calendars and custom data, and a written table keeps the types in that data', async () => {
  const entry = { id: 'a', name: 'A', calendar: { cron: '0 4 * * *' }, offers: [] };
  const hashWith = (custom) => hashOf({ 'shops/a.json': JSON.stringify({ ...entry, custom }) });
  const columns = 'id,name,calendar.cron,offers,custom.code,custom.art.size,custom.hints.0\na,A,0 4 * * *,[],007,2,no';
  expect(await hashOf({ 'shops/a.csv': columns })).toBe(
    await hashWith({ code: '007', art: { size: 2 }, hints: ['no'] }),
  );
  const custom = { code: '7', on: 'true', none: null, words: ['x', 'y'], blank: '' };
  const written = writeTable([{ ...entry, custom }], KINDS.shops.schema);
  expect(await hashOf({ 'shops/a.csv': written })).toBe(await hashWith(custom));
});
