// The C# SDK under Mono, against a real server. The C# half of each test is a scenario in csharp/*.cs.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { projectOf } from '#cli';
import { CSHARP_SDK, writeCsharpPackage } from '#cli/csharp';
import { metaOf } from '../../apps/cli/src/csharp/unity-meta.js';
import { COMMAND, root } from '../support/cli.js';
import { compile, outputOf, run, sourcesIn, startScenarios } from '../support/mono.js';
import { shareServer } from '../support/plugins.js';
import { testWithoutThreads } from './csharp/no-threads.js';
import { SECRET, testOnServer } from './csharp/on-server.js';
import { testReaders } from './csharp/readers.js';

const CONFIG = `${root}test/studio/csharp/guildhall.config.ts`;
const folder = mkdtempSync(join(tmpdir(), 'guildhall-csharp-'));

let server, scenarios;
shareServer(CONFIG, (started) => (server = started), { GUILDHALL_SECRET: SECRET });
beforeAll(async () => {
  const [sdk, program] = [join(folder, 'sdk'), join(folder, 'Scenarios.exe')];
  await run(process.execPath, ...COMMAND, 'sdk', 'csharp', '--config', CONFIG, '--out', sdk);
  await compile(program, [...sourcesIn(join(sdk, 'Runtime')), ...sourcesIn(`${root}test/studio/csharp`)]);
  scenarios = startScenarios(program);
});
afterAll(() => {
  scenarios?.stop();
  rmSync(folder, { recursive: true });
});
const play = (...args) => scenarios.play(...args);

test("the manual's examples compile with the committed sources, and its tutorial plays", async () => {
  const manual = readFileSync(`${root}docs/csharp.md`, 'utf8').replace('http://127.0.0.1:3000', server.url);
  const [tutorial, ...others] = Array.from(manual.matchAll(/```csharp\n(.*?)```/gs), ([, code]) => code);
  const given = 'GuildhallClient game, string battleId, string worldId, double seconds';
  const methods = others.map((code, index) => `async Task Example${index}(${given}) { await Task.Yield(); ${code} }`);
  const [source, program] = [join(folder, 'Tutorial.cs'), join(folder, 'Tutorial.exe')];
  writeFileSync(source, `${tutorial}\nclass Examples { ${methods.join('\n')} }`);
  await compile(program, [source, ...sourcesIn(join(CSHARP_SDK, 'Runtime'))]);
  const stdout = await outputOf(program, randomUUID());
  expect(stdout).toMatch(/^Winner: a\nGold: [1-9]\d*\n.*tower-shield: \d+.*Refused: .*"nobody"/ms);
});

test("a second run drops an older SDK's files and keeps the studio's, and no other folder is written to", async () => {
  const { game } = await projectOf({ plugins: [] });
  const path = (name) => join(folder, 'bare', name);
  writeCsharpPackage(game, path(''));
  const files = {
    'Runtime/Old.cs': '',
    'Runtime/Old.cs.meta': metaOf('Runtime/Old.cs'),
    'Runtime/Own.cs': '',
    'Runtime/Own.cs.meta': 'guid: 1',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(path(name), text);
  writeCsharpPackage(game, path(''));
  expect(Object.keys(files).filter((name) => existsSync(path(name)))).toEqual([
    'Runtime/Own.cs',
    'Runtime/Own.cs.meta',
  ]);
  expect(() => writeCsharpPackage(game, folder)).toThrow('is not empty');
  // The runtime needs no plugin's types.
  await compile(path('Bare.dll'), ['-target:library', ...sourcesIn(path('Runtime'))]);
});

describe('on a server', () => testOnServer(play, () => server));
describe('beside the TypeScript SDK', () => testReaders(play));
describe('without threads', () => testWithoutThreads(play));
