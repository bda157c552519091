import { readdirSync, readFileSync } from 'node:fs';
import { defineContract } from 'guildhall/contract';
import { alliancesContract, definePlugin, standardPlugins, worldContract } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { runWith } from '../support/command.js';
import { codeOf, DAY, leave, outcomes, players, post, pushesTo, shareServer, walletOf } from '../support/plugins.js';
import { MAP } from '../support/world.js';

const censor = definePlugin(defineContract({ name: 'censor', operations: { repent: post('repent') } }), {
  operations: { repent: (guild) => (guild.resetName(), {}) },
});

let server;
shareServer({ plugins: [...standardPlugins, censor] }, (started) => (server = started));

const rich = () => server.player({ goods: { gems: 100, gold: 1000 } });
const rename = (player, name) => codeOf(player.guild.rename({ name }));
const force = ({ guildId }, name?) => server.operator(admin.renamePlayer, { guildId, name, reason: 'A report' });
const takers = {
  guild: async (name) => (await server.player()).guild.rename({ name }),
  alliance: async (name) => (await rich()).alliances.create({ name }),
  world: (name) => server.operator(worldContract.operations.addWorld, { name, file: MAP }),
};

test.each(Object.entries(takers))('the one rule holds for each %s', async (_, take) => {
  expect((await take('Night Watch ')).name).toBe('Night Watch');
  const refusals = {
    'Night W\u0430tch': 'name_taken',
    'night watch': 'name_taken',
    'Night Watch\u3164': 'invalid_input',
    '\u2800\u2800\u2800': 'invalid_input',
    'Sh1t Lords': 'offensive_text',
    Admin: 'name_taken',
    'Guild 1a2b3c4d': 'name_taken',
  };
  for (const [name, code] of Object.entries(refusals)) expect(await codeOf(take(name)), name).toBe(code);
  expect((await take('天下')).name).toBe('天下');
});

test('names in many scripts pass, and so do innocent words that hold a rude one', async () => {
  const names = [
    'حراس الليل',
    'شب\u200Cگردها',
    'रात्रि प्रहरी',
    'ผู้พิทักษ์',
    '夜の騎士団',
    '밤의 경비대',
    'Ночной дозор',
    'Scunthorpe Assassins',
    '👨\u200D👩\u200D👧',
  ];
  expect((await Promise.all(names.map(takers.guild))).map(({ name }) => name)).toEqual(names);
});

test('of renames at once to look-alikes, one wins', async () => {
  const names = ['Raven', 'R\u0430ven', 'RAVEN', 'Ra\u03BDen', 'Rav\u0435n', 'Ra ven'];
  const rivals = await players(server, names.length);
  const calls = rivals.map((player, n) => player.guild.rename({ name: names[n] }));
  expect(await outcomes(calls)).toEqual({ accepted: 1, name_taken: 5 });
});

test('the first naming is free, and the next has a pause and a price', async () => {
  const player = await rich();
  const { gems } = await walletOf(player);
  expect(await player.guild.name()).toMatchObject({ isDefault: true, cost: {}, waitUntil: null });
  expect(await rename(player, 'Herons')).toBe('accepted');
  const { waitUntil, cost } = await player.guild.name();
  await expect(player.guild.rename({ name: 'Storks' })).rejects.toMatchObject({
    code: 'locked',
    particulars: { until: waitUntil },
  });
  expect(await rename(player, 'Herons')).toBe('accepted');
  const poor = await server.player();
  await poor.guild.rename({ name: 'Paupers' });
  await server.clock.jump(DAY);

  const change = () => player.guild.rename({ name: 'HERONS' }, { idempotencyKey: 'k' });
  expect(await outcomes([change(), change()])).toEqual({ accepted: 2 });
  expect([cost, (await walletOf(player)).gems]).toEqual([{ gems: 20 }, gems - 20]);
  const held = (await walletOf(poor)).gems;
  if (held > 0) await server.operator(admin.revoke, { guildId: poor.guildId, goods: { gems: held }, reason: 'A test' });
  expect(await rename(poor, 'Princes')).toBe('insufficient_holdings');
  expect(await rename(await server.player(), 'Princes')).toBe('accepted');
});

test('a name is free again once its guild has another or is deleted, or its alliance has ended', async () => {
  const [first, second, third] = [await rich(), await rich(), await rich()];
  await first.guild.rename({ name: 'Mayflies' });
  const { id: allianceId } = await first.alliances.create({ name: 'Mayflies' });
  await server.operator(alliancesContract.operations.renameAlliance, { allianceId, name: 'Gnats', reason: 'A report' });
  expect((await first.alliances.search({ name: 'gna' })).alliances).toMatchObject([{ name: 'Gnats' }]);
  expect(await codeOf(second.alliances.create({ name: 'Gn\u0430ts' }))).toBe('name_taken');
  await second.alliances.create({ name: 'Mayflies' });
  await force(first, 'Moths');
  expect(await rename(second, 'Mayflies')).toBe('accepted');
  await leave(first);
  await server.settle();
  expect(await server.database.name.count({ where: { ownerId: { in: [first.guildId, allianceId] } } })).toBe(0);
  expect([await rename(third, 'Moths'), await codeOf(third.alliances.create({ name: 'Gnats' }))]).toEqual([
    'accepted',
    'accepted',
  ]);
});

test('a name that was taken away does not come back, and the next one is free and at once', async () => {
  const player = await server.player();
  const [{ name: original, wallet }, pushes] = [await player.guild.get(), await pushesTo(player, 'guild.renamed')];
  await player.guild.rename({ name: 'Rotters' });
  expect(await force(player)).toEqual({ name: original });
  expect(await rename(player, 'R0tters')).toBe('name_taken');
  expect((await player.guild.rename({ name: 'Otters' })).wallet.gems).toBe(wallet.gems);
  await player.censor.repent();
  expect([await rename(player, 'Otters'), await rename(await server.player(), 'Otters')]).toEqual([
    'name_taken',
    'accepted',
  ]);
  expect([await codeOf(force(player, 'OTTERS')), await force(player, 'Admin')]).toEqual([
    'name_taken',
    { name: 'Admin' },
  ]);
  await expect.poll(() => pushes.map(({ name }) => name)).toEqual([original, original, 'Admin']);
  await player.guild.rename({ name: 'Plotters' });
  await force(player, 'Potters');
  expect(await rename(player, 'Plotters')).toBe('name_taken');
});

test('the migration lists stored names, whose duplicates stay and still keep new look-alikes out', async () => {
  const { database } = server;
  const [one, other, stranger, unnamed] = await players(server, 4);
  const ids = [one.guildId, other.guildId];
  await database.$executeRaw`
    UPDATE guilds SET name = 'Twins', slug = 'twins', document = document || '{"name": "Twins"}' WHERE id = ANY (${ids}::uuid[])`;
  await database.name.deleteMany();
  const folder = readdirSync('prisma/migrations').find((name) => name.endsWith('_names'));
  await database.$executeRawUnsafe(
    /INSERT INTO names[^;]+/.exec(readFileSync(`prisma/migrations/${folder}/migration.sql`, 'utf8'))[0],
  );
  await server.restart();

  for (const take of Object.values(takers)) expect(await codeOf(take('Night W\u0430tch'))).toBe('name_taken');
  expect(await server.database.name.count({ where: { ownerId: unnamed.guildId } })).toBe(0);
  expect([await rename(stranger, 'TW1NS'), await rename(one, 'Twins'), await rename(one, 'TWINS')]).toEqual([
    'name_taken',
    'accepted',
    'name_taken',
  ]);
  expect((await one.roster.saveLineup({ name: 'Home' })).name).toBe('Twins');
  expect([await rename(one, 'Castor'), await rename(stranger, 'Twins')]).toEqual(['accepted', 'name_taken']);
  expect([await rename(other, 'Pollux'), await rename(stranger, 'Twins')]).toEqual(['accepted', 'accepted']);
});

test('the command that adds a world applies the word filter too', async () => {
  const env = { DATABASE_URL: server.settings.databaseUrl };
  const { status, stderr } = await runWith(env, 'world', 'add', 'Sh1t Land', '--side', '64');
  expect([status, stderr]).toEqual([1, expect.stringContaining('a word that is not allowed')]);
});
