import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { root } from '../support/cli.js';
import { manifestOf, TOOLS } from '../support/studio.js';
import { createProject, packageName } from '../../apps/cli/dist/project/create.js';

const scratch = mkdtempSync(join(tmpdir(), 'guildhall-new-test-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function folderWith(files: Record<string, string>) {
  const folder = mkdtempSync(join(scratch, 'game-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test.each([
  ["Mý Game's (2)", 'my-game-s-2'],
  ['.hidden_', 'hidden'],
  ['ゲーム', 'game'],
  ['Guildhall', 'guildhall-game'],
  ['node_modules', 'node-modules'],
  ['a'.repeat(250), 'a'.repeat(214)],
])('the folder %s gives a valid package name', (folder, name) => expect(packageName(folder)).toBe(name));

test('a new repository gets a project with its hidden files, and with the tools that we test it with', async () => {
  const folder = folderWith({ '.gitattributes': 'kept' });
  await createProject(folder, 'git+https://example.com/guildhall.git#v1');
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(['.gitattributes', '.gitignore', '.dockerignore']));
  expect(existsSync(join(folder, 'pack/.schemas/wells.json'))).toBe(true);
  expect(existsSync(join(folder, 'client'))).toBe(false);
  const { dependencies, devDependencies } = manifestOf(folder);
  expect(dependencies).toEqual({ guildhall: 'git+https://example.com/guildhall.git#v1' });
  const ours = Object.entries(TOOLS).map(([name, as]) => [name, manifestOf(`${root}node_modules/${as}`).version]);
  expect(devDependencies).toEqual(Object.fromEntries(ours));
});

test('with a client, the project gets the game, and declares all that it imports', async () => {
  const folder = folderWith({});
  await createProject(folder, '1.0.0', true);
  const { imports, devDependencies } = manifestOf(folder);
  const sources = readdirSync(join(folder, 'client/src'), { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const code = sources.map((name) => readFileSync(join(folder, 'client/src', name), 'utf8')).join('\n');
  const imported = [...code.matchAll(/(?:from|^import) '((?:@[^/]+\/)?[^./'][^/']*)/gm)].map(([, name]) => name);
  expect(imported).toContain('react');
  expect(imported.filter((name) => !imports[name] && !devDependencies[name])).toEqual([]);
  const { exports } = manifestOf(root);
  for (const target of Object.values(imports)) expect(exports).toHaveProperty([target.replace('guildhall', '.')]);
  expect(existsSync(join(folder, 'client/index.html'))).toBe(true);
});

test('a tarball is copied to where a Docker build finds it', async () => {
  const [source, folder] = [folderWith({ 'one.tgz': 'bytes' }), join(scratch, 'deep/er')];
  const { guildhall } = await createProject(folder, join(source, 'one.tgz'));
  expect(readFileSync(join(folder, guildhall.replace('file:', '')), 'utf8')).toBe('bytes');
});

test.each([
  [{ 'notes.txt': 'mine' }, 'is not empty'],
  [{ '.gitignore': 'mine' }, '.gitignore is there already'],
])('a folder with %j is left as it was', async (files, message) => {
  const folder = folderWith(files);
  await expect(createProject(folder, '1.0.0')).rejects.toThrow(message);
  expect(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')])).toEqual(
    Object.entries(files),
  );
});

test('a source that is no Guildhall is refused, and nothing is written', async () => {
  const [folder, other] = [join(scratch, 'never'), folderWith({ 'package.json': '{"name": "other"}' })];
  await expect(createProject(folder, './missing.tgz')).rejects.toThrow('./missing.tgz: no such file');
  await expect(createProject(folder, other)).rejects.toThrow('is not Guildhall');
  await expect(createProject(folder, join(other, 'package.json'))).rejects.toThrow('is no tarball');
  await expect(createProject(folder, ' ')).rejects.toThrow('--guildhall needs');
  writeFileSync(join(other, 'package.json'), '{"name": "guildhall"}');
  await expect(createProject(folder, other)).rejects.toThrow('is not built');
  expect(existsSync(folder)).toBe(false);
});

test('the Compose file gives the image all that it needs to do without a data folder, and a database that it can back up', () => {
  const { game, postgres } = parse(readFileSync(`${root}template/docker-compose.yml`, 'utf8')).services;
  expect(Object.keys(game.environment)).toEqual(['DATABASE_URL', 'GUILDHALL_SECRET', 'GUILDHALL_ADMIN_PASSWORD']);
  const client = `postgresql-client-${postgres.image.split(':')[1]} `;
  expect(readFileSync(`${root}template/Dockerfile`, 'utf8')).toContain(client);
});
