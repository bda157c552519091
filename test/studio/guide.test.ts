// A studio's first hour: `guildhall new`, then the code of the plugin guide, all against the package as it is packed.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { rolldown } from 'rolldown';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SHORT_LIVED_FLAGS } from '../../bench/src/short-lived.js';
import { guildhall, root } from '../support/cli.js';
import { install, manifestOf, runScript } from '../support/studio.js';

const project = mkdtempSync(join(tmpdir(), 'guildhall-studio-'));
afterAll(() => rmSync(project, { recursive: true }));

beforeAll(() => {
  expect(guildhall('new', project)).toMatchObject({ status: 0 });
  install(project);
  const guide = ['plugins', 'plugins-reference', 'testing']
    .map((page) => readFileSync(`${root}docs/${page}.md`, 'utf8'))
    .join('');
  for (const [, code] of guide.matchAll(/^```ts\n(.*?)^```/gms)) {
    // Each example is a whole file, and its first line is its path.
    const file = join(project, /^\/\/ (\S+\.ts)\n/.exec(code)![1]);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, code);
  }
  copyFileSync(`${root}test/studio/guide-examples.ts`, join(project, 'examples.test.ts'));
});

test('the template, the guide and every public type compile with only what a studio installs', () => {
  const entries = Object.keys(manifestOf(root).exports).filter((entry) => !entry.endsWith('.json'));
  writeFileSync(join(project, 'entries.ts'), entries.map((entry) => `import 'guildhall${entry.slice(1)}';`).join('\n'));
  expect(runScript(project, 'typecheck', '--skipLibCheck', 'false')).toEqual({ status: 0, output: '' });
});

test("the template's tests pass, and so do the tutorial's and those of the guide's other examples", () => {
  const flags = SHORT_LIVED_FLAGS.map((flag) => `--execArgv=${flag}`);
  const { status, output } = runScript(project, 'test', '--no-isolate', '--max-workers=1', ...flags);
  expect(output).toContain('Test Files  4 passed (4)');
  expect(status).toBe(0);
}, 180_000);

test('a browser bundle of a contract and the client holds nothing of the server', async () => {
  const bundle = await rolldown({ input: './claim.ts', cwd: project, platform: 'browser' });
  const [chunk] = (await bundle.generate()).output;
  const ours = chunk.moduleIds.flatMap((id) => /node_modules\/guildhall\/(.*)/.exec(id)?.[1] ?? []);
  expect(ours).toContain('libs/protocol/dist/contract/define.js');
  const portable = /^libs\/(client|protocol|worldmap|content\/dist\/(fields|schema|lint\/known))|^plugins\/.*contract/;
  expect(ours.filter((id) => !portable.test(id))).toEqual([]);
  expect([...chunk.imports, ...chunk.dynamicImports]).toEqual([]);
});
