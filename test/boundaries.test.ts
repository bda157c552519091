import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

// Each file makes one import, which the linter must refuse with these words.
const REFUSED = [
  ['apps/meta/src/plugin.ts', '#plugins', 'may import a plugin.'],
  ['apps/meta/src/contract.ts', '#plugins/contracts', "may import a plugin's contract."],
  ['apps/meta/src/path.ts', '../../../plugins/shop/index.js', 'by its #name'],
  ['libs/server/src/package.ts', 'guildhall/server', 'by its #name'],
  ['libs/actors/src/plugin.ts', '#plugins', 'may import a plugin.'],
  ['libs/actors/src/undeclared.ts', '#sim', 'libs/actors/tsconfig.json has no reference to libs/sim.'],
  ['apps/world/src/plugin.ts', '#plugins', 'may import a plugin.'],
  ['apps/world/src/app.ts', '#meta', 'may import an app.'],
  ['apps/play/src/protocol.ts', '#protocol', 'The game may import only #client and #render.'],
  ['plugins/a/library.ts', '#actors', 'only public entry points'],
  ['plugins/a/protocol.ts', '#protocol', 'only public entry points'],
  ['plugins/a/path.ts', '../../libs/server/src/plugin.js', "only other plugins' contracts"],
  ['plugins/a/rules.ts', '../b/index.js', "only other plugins' contracts"],
  ['plugins/a/contract.ts', '#server', 'A contract runs in browsers'],
  ['examples/a/inner.ts', 'guildhall/libs/store/dist/index.js', 'only public entry points'],
  // No file is in a ring here, but the folders are.
  ['apps/meta/src/one/a.ts', '../two/b.js', 'one → two → three → one'],
  ['apps/meta/src/two/a.ts', '../three/b.js', 'two → three → one → two'],
  ['apps/meta/src/three/deep/a.ts', '../../one/b.js', 'three → one → two → three'],
  ['plugins/c/one/a.ts', '../between.js', 'c/one → c/between.js → c/two → c/one'],
  ['plugins/c/between.ts', './two/b.js', 'ring of folders'],
  ['plugins/c/two/a.ts', '../one/b.js', 'ring of folders'],
];
const ALLOWED = [
  ['apps/cli/src/plugin.ts', '#plugins'],
  ['apps/world/src/contract.ts', '#plugins/world/contract'],
  ['apps/meta/src/four/a.ts', '../one/b.js'],
  ['plugins/a/server.ts', '#server'],
  ['plugins/a/package.ts', 'uuid'],
  ['plugins/a/neighbour.ts', '../b/contract/index.js'],
  ['examples/a/server.ts', 'guildhall/server'],
];

let diagnostics;
beforeAll(() => {
  const cwd = mkdtempSync(join(tmpdir(), 'guildhall-lint-'));
  for (const [file, source] of [...REFUSED, ...ALLOWED]) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), `export { thing } from '${source}';\n`);
  }
  const projects = ['apps/cli', 'apps/meta', 'apps/world', 'libs/actors', 'libs/server', 'plugins'];
  for (const file of ['package.json', '.oxlintrc.json', ...projects.map((project) => `${project}/tsconfig.json`)])
    cpSync(file, join(cwd, file));
  for (const folder of ['scripts', 'content']) symlinkSync(resolve(folder), join(cwd, folder));
  const args = ['--format=json', 'apps', 'libs', 'plugins', 'examples'];
  const { stdout } = spawnSync(resolve('node_modules/.bin/oxlint'), args, { cwd, encoding: 'utf8' });
  rmSync(cwd, { recursive: true });
  ({ diagnostics } = JSON.parse(stdout));
});

const errorsIn = (file) =>
  diagnostics
    .filter(({ filename, severity }) => filename === file && severity === 'error')
    .map(({ message }) => message);

test.each(REFUSED)('%s may not import %s', (file, _, words) => {
  expect(errorsIn(file)).toEqual([expect.stringContaining(words)]);
});

test.each(ALLOWED)('%s may import %s', (file) => expect(errorsIn(file)).toEqual([]));
