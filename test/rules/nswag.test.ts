// NSwag, with its default settings, stands for the generators that studios point at the API's description.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../support/cli.js';
import { NEWTONSOFT, outputOf } from '../support/mono.js';
import { shareServer } from '../support/plugins.js';

const NSWAG = `${root}node_modules/nswag/bin/binaries/Win/NSwag.exe`;
const LIBRARIES = `System.Net.Http,System.Runtime.Serialization,System.ComponentModel.DataAnnotations,${NEWTONSOFT}`;
const source = (name) => `${root}test/rules/nswag/${name}`;

let server;
shareServer({}, (started) => (server = started));

const fetchDocument = async (path) => (await fetch(server.url + path)).json();
const opsOf = ({ paths }) =>
  Object.values(paths).flatMap((methods) => Object.values(methods).map((one) => one.operationId));

test("the players' and the operators' documents share out the operations of the whole", async () => {
  const paths = ['/openapi.json', '/openapi/players.json', '/openapi/operators.json'];
  const [all, players, operators] = (await Promise.all(paths.map(fetchDocument))).map(opsOf);
  expect(new Set(operators)).toEqual(new Set(all.filter((op) => op.startsWith('admin.'))));
  expect(new Set(players)).toEqual(new Set(all.filter((op) => !/^(admin|raw)\./.test(op))));
});

test('a generated client compiles as it is, signs in, fights and lists the shop', { timeout: 180_000 }, async () => {
  const cwd = mkdtempSync(join(tmpdir(), 'guildhall-nswag-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const run = (command, ...args) =>
    promisify(execFile)(command, args, { cwd, env: { ...process.env, MONO_PATH: cwd } });
  writeFileSync(join(cwd, 'players.json'), JSON.stringify(await fetchDocument('/openapi/players.json')));

  await run(
    'mcs',
    '-target:library',
    '-out:System.Runtime.InteropServices.RuntimeInformation.dll',
    source('Facade.cs'),
  );
  await run('mono', NSWAG, 'openapi2csclient', '/input:players.json', '/output:Client.cs', '/namespace:Api');
  // NSwag numbers the classes that it has to name itself.
  expect(readFileSync(join(cwd, 'Client.cs'), 'utf8').match(/(class|enum) (\w+\d|Anonymous)\b/g)).toBeNull();
  await run('mcs', `-r:${LIBRARIES}`, '-warn:0', '-out:Play.exe', source('Play.cs'), 'Client.cs');
  const seen = JSON.parse(await outputOf(join(cwd, 'Play.exe'), server.url));

  const player = await server.player({ deviceId: 'a-device-that-runs-nswag' });
  const { events } = await player.battles.replay({ id: seen.id });
  expect(seen).toMatchObject({
    guildId: player.guildId,
    repeated: seen.id,
    won: true,
    gold: (await player.battles.get({ id: seen.id })).rewards.gold,
    events: events.length,
    hits: events.filter(({ type }) => type === 'damage').map(({ amount }) => amount),
    offers: (await player.shop.list()).shops.flatMap(({ offers }) => offers.map(({ id }) => id)),
    relics: (await player.content.catalogue({ hash: (await player.content.release()).hash })).kinds.relics.length,
    surrendered: true,
    refusal: 'not_found',
  });
  expect(seen.read).toBeGreaterThan(20);
});
