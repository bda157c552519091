import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { printContract } from '#client/codegen';
import { operations } from '#protocol';
import { wellContract } from '../../../template/plugins/well/contract.js';
import { root } from '../../../test/support/cli.js';

const cwd = mkdtempSync(join(tmpdir(), 'guildhall-sdk-'));
const installed = join(cwd, 'node_modules/@guildhall/client');
const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** A new project with the tarball unpacked in it, as `npm install` leaves it. */
beforeAll(() => {
  const pack = ['pack', '--ignore-scripts', '--loglevel=error', `${root}sdks/typescript`];
  const tarball = execFileSync('npm', pack, { cwd, encoding: 'utf8' }).trim();
  mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xzf', tarball, '--strip-components=1', '-C', installed], { cwd });
  symlinkSync(`${root}node_modules/ws`, join(cwd, 'node_modules/ws'));
  cpSync(`${root}libs/client/test/project`, cwd, { recursive: true });
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  const game = {
    operations: [...operations, ...Object.values(wellContract.operations)],
    plugins: [{ contract: wellContract }],
  };
  writeFileSync(join(cwd, 'own.ts'), printContract(game, '@guildhall/client'));
});
afterAll(() => rmSync(cwd, { recursive: true }));

function compile(...args) {
  const options = '--strict --module nodenext --target es2022 --lib es2022,dom --pretty false'.split(' ');
  const { stdout, status } = spawnSync(`${root}node_modules/.bin/tsc`, [...options, ...args], {
    cwd,
    encoding: 'utf8',
  });
  expect([stdout, status]).toEqual(['', 0]);
}

test("the package needs only ws, and has the server's version", () => {
  expect(manifestOf(installed).version).toBe(manifestOf(root).version);
  expect(Object.keys(manifestOf(installed).dependencies)).toEqual(['ws']);
});

test('a new project compiles against it and runs, with a generated contract of its own', () => {
  compile('game.ts', '--declaration', '--skipDefaultLibCheck', '--outDir', 'out');
  const program = `
    const { game, plain } = await import('./out/game.js');
    for (const client of [game, plain]) await client.call('well.look').catch(({ code }) => console.log(code));`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', program], { cwd, encoding: 'utf8' });
  expect(printed).toBe('unauthenticated\nnot_found\n');
});

test('its types are those of guildhall/client, and it takes a contract with schemas too', () => {
  symlinkSync(root, join(cwd, 'node_modules/guildhall'));
  cpSync(`${root}template/plugins/well/contract.ts`, join(cwd, 'contract.ts'));
  compile('same.ts', '--noEmit', '--skipLibCheck');
});

test("a generated contract has the route of an op that takes a standard one's name, and no standard route", () => {
  const own = { ...Object.values(wellContract.operations)[0], name: 'shop.list', path: '/v1/stalls' };
  const text = printContract({ operations: [...operations, own], plugins: [] }, '@guildhall/client');
  expect(text.match(/"path":"[^"]*"/g)).toEqual(['"path":"/v1/stalls"']);
});
