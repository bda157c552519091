import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, hashOf } from './support.js';
import { readPack } from '../../../../test/support/packs.js';

const A = 'id: a\nname: Épée\nduration: |-\n  x = 1\n  x + 1\n';
const B = 'id: b\nname: B\n';
const ENTRIES = [
  { id: 'a', name: 'Épée', duration: 'x = 1\nx + 1' },
  { id: 'b', name: 'B' },
];
const clean = { 'effects/a.yaml': A, 'effects/b.yaml': B };
const json = JSON.stringify(ENTRIES, null, '\t');

test.each(
  Object.entries({
    'a BOM and CRLF': { ...clean, 'effects/a.yaml': `\uFEFF${A.replaceAll('\n', '\r\n')}` },
    'CR alone': { ...clean, 'effects/a.yaml': A.replaceAll('\n', '\r') },
    'capitals and subfolders': { 'Effects/A.YAML': A, 'Effects/more/b.Yml': B },
    'several documents': { 'effects/all.yaml': `---\n${B}---\n${A}---\n` },
    'blank files': { ...clean, 'pack.yaml': '', 'effects/c.yaml': '# later\n\n', 'relics/d.json': ' \n' },
    'files that are not content': {
      ...clean,
      'effects/._a.yaml': '\0',
      '_drafts/x.yaml': '[',
      'effects/notes.md': '[',
      'duel.json': '[',
    },
    JSON: { 'effects/all.json': json },
    'JSON with comments and a trailing comma': {
      'effects/all.JSON': `\uFEFF/* a\r\nb */ ${json.replace(/\n]$/, ', // end\n]')}`,
    },
    'JSON with $schema': { 'effects/a.yaml': A, 'effects/b.json': JSON.stringify({ $schema: 'x', ...ENTRIES[1] }) },
    'a merge': {
      'effects/a.yaml': A,
      'effects/b.yaml': '{ id: b, <<: [&base { id: c, name: B }, *base, { name: C }] }',
    },
  }),
)('%s: the same pack', async (_, files) => expect(await hashOf(files)).toBe(await hashOf(clean)));

test('a changed value changes the hash', async () => {
  expect(await hashOf({ ...clean, 'effects/b.yaml': `${B}tier: 2` })).not.toBe(await hashOf(clean));
});

test.each(['luck:\n  default: 2', 'id: luck\ndefault: 2', '- { id: luck, default: 2 }'])(
  'reads the attribute %j',
  async (text) => {
    const { pack } = await readPack(folderOf({ 'attributes/a.yml': text }));
    expect(pack.attributes).toContainEqual({ id: 'luck', default: 2 });
  },
);

test('follows a link to a shared folder', async () => {
  const directory = folderOf({});
  symlinkSync(join(folderOf(clean), 'effects'), join(directory, 'effects'));
  expect((await readPack(directory)).hash).toBe(await hashOf(clean));
});
