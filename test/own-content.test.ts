// A game with a kind of content and a battle action of its own, through the built command.
import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Database, openExistingDataFolder } from '#store';
import { guildhall } from './support/cli.js';
import { signIn } from './support/client.js';
import { edit, signInOperator, starterWith } from './support/operator.js';
import { startServer, temporaryFolder, UNLIMITED } from './support/server.js';

const pack = starterWith({
  'relics/scythe.yaml': `
    id: scythe
    name: Scythe
    attributes: { max_health: 9000, attack_damage: 1, move_speed: 3 }
    attack: { onHit: [{ type: reap }] }`,
  'encounters/reaper.yaml': '{ id: reaper, name: Reaper, team: { units: [{ relicId: scythe }] } }',
});
mkdirSync(join(pack, 'gift_boxes'));
writeFileSync(join(pack, 'gift_boxes/boxes.csv'), 'id,name,goods.gold,guardId\nsmall,Small Box,5,reaper\n');

const folder = temporaryFolder();
const config = join(folder, 'guildhall.config.ts');
writeFileSync(
  config,
  `import { defineContract, fields, z } from 'guildhall/contract';
  import { defineConfig, definePlugin } from 'guildhall/server';
  import { defineAction } from 'guildhall/sim';

  const reap = defineAction({
    type: 'reap',
    version: 2,
    description: 'Kills.',
    schema: () => ({}),
    compile: (_, engine) => (context) => engine.kill(context),
  });
  const schema = z.strictObject({ ...fields.identity, goods: fields.goods, guardId: fields.ref('encounters') });
  const contract = defineContract({ name: 'boxes', content: { giftBoxes: { schema, public: ['goods'] } } });
  export default defineConfig({ content: ${JSON.stringify(pack)}, plugins: [definePlugin(contract, { mechanics: [reap] })] });`,
);
afterAll(() => [pack, folder].forEach((dir) => rmSync(dir, { recursive: true })));

const run = (...args) => guildhall(...args, '--config', config);

test('a mistake in its content has a file and a line, and its schemas reach editors', () => {
  const file = join(pack, 'gift_boxes/more.yaml');
  writeFileSync(file, 'id: large\nname: Large Box\ngoods: { golld: 1 }\nguardId: reaper');
  const { stderr } = run('content', 'check');
  rmSync(file);
  expect(stderr).toContain(`${file}:3:17: There is no currency "golld". Did you mean "gold"?`);

  expect(run('content', 'schemas', pack).status).toBe(0);
  expect(readFileSync(join(pack, '.schemas/gift_boxes.json'), 'utf8')).toContain('guardId');
  expect(readFileSync(join(pack, '.schemas/relics.json'), 'utf8')).toContain('"reap"');
  expect(guildhall('content', 'check', pack).stderr).toMatch(/no folder "gift_boxes".*add that plugin to the config/);
});

test('the threads of a sweep know its action', () => {
  const out = join(folder, 'balance.html');
  const sweep = run(
    'balance',
    '--relics',
    'scythe,rusty-sword',
    '--team-size',
    '1',
    '--rounds',
    '1',
    '--out',
    out,
    '--json',
  );
  expect(JSON.parse(sweep.stdout).relics.find(({ id }) => id === 'scythe').winRate).toBe(1);
});

test.each([
  ['export const plugins = [];', 'must end with "export default'],
  ['export default { plugin: [] };', 'Unrecognized key: "plugin"'],
  ['export default { plugins: [{}] };', 'plugins[0] is not a plugin'],
])('the config `%s` is refused', (text, message) => {
  const file = join(folder, 'faulty.mjs');
  writeFileSync(file, text);
  expect(guildhall('content', 'check', '--config', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  rmSync(file);
});

test('a server publishes, compares and fights with both, and restarts when the plugin is saved', async () => {
  const data = join(folder, 'data');
  const server = await startServer(['--config', config, '--data', data, '--watch'], UNLIMITED);
  const deployment = { gateways: () => [server] };
  const visit = await openExistingDataFolder(data);
  const database = new Database(visit.databaseUrl);
  try {
    const player = await signIn(deployment);
    const { hash } = (await player.get('/v1/content')).body;
    const { kinds } = (await player.get(`/v1/content/${hash}`)).body;
    expect(kinds.giftBoxes).toEqual([{ id: 'small', name: 'Small Box', asset: 'small', goods: { gold: 5 } }]);

    const battle = await player.fight('reaper');
    expect(battle).toMatchObject({ status: 'done', winner: 'b' });
    const row = await database.battle.findUnique({ where: { id: battle.id } });
    expect(JSON.parse(row.input).mechanics).toEqual({ reap: 2 });

    const operator = await signInOperator(deployment);
    const next = starterWith();
    cpSync(pack, next, { recursive: true });
    edit(next, 'gift_boxes/boxes.csv', (text) => text.replace(',5,', ',6,'));
    const { entries } = await operator.read(`/releases/${(await operator.upload(next)).hash}`);
    rmSync(next, { recursive: true });
    expect(entries).toEqual([
      { kind: 'gift_boxes', id: 'small', status: 'changed', changes: [{ path: 'goods.gold', before: 5, after: 6 }] },
    ]);

    appendFileSync(config, '\nthrow new Error("a typo");');
    await database.$disconnect().then(visit.close);
    await expect.poll(() => server.stdout).toContain('It starts again when you save');
    expect(server.stderr).toContain('a typo');
    appendFileSync(join(folder, 'server.log'), 'a line');
    mkdirSync(join(folder, 'client/src'), { recursive: true });
    writeFileSync(join(folder, 'client/src/menu.ts'), 'export {};');
    await new Promise((done) => setTimeout(done, 500));
    expect(server.stdout.match(/^Restarting.*/gm)).toEqual(['Restarting, since guildhall.config.ts has changed.']);
    edit(folder, 'guildhall.config.ts', (text) => text.replace(/\nthrow.*/, ''));
    await expect.poll(() => server.stdout.match(/serving at/g).length).toBe(2);
  } finally {
    expect(await server.stop()).toBe(0);
  }
}, 120_000);
