import { alliances, shop, world, worldContract } from 'guildhall/server';
import { beforeAll, expect, test } from 'vitest';
import { admin } from '#protocol/admin';
import { edit, withoutBrakes } from '../../../test/support/operator.js';
import {
  codeOf,
  DAY,
  exportOf,
  leave,
  refusalOf,
  revoke,
  shareServer,
  teamsOf,
} from '../../../test/support/plugins.js';
import { addYard } from '../../../test/support/yard.js';

const {
  addWorld,
  closeWorld,
  getPlayerWorlds,
  getWorld,
  listAllWorlds,
  recallMarch,
  removeWorld,
  renameWorld,
  reopenWorld,
} = worldContract.operations;

// Every currency may be donated here, so that plunder which followed that flag would show.
const content = withoutBrakes();
edit(content, 'currencies/currencies.yaml', (text) => text.replaceAll('donatable: false', 'donatable: true'));

let server, settle;
shareServer({ content, plugins: [shop, alliances, world] }, (started) => (server = started));
beforeAll(async () => void (settle = await addYard(server)));

test('a bad order is refused by name, and the vessels stay at home', async () => {
  const [player, other] = [await settle(6, 30), await settle(9, 30)];
  expect(await codeOf(player.send('move', { x: 45, y: 3 }))).toBe('blocked_tile');
  expect(await codeOf(player.send('move', { x: 47, y: 3 }))).toBe('unreachable');
  expect(await codeOf(player.send('move', { x: 3 }))).toBe('invalid_order');
  expect(await codeOf(player.send('siege', { x: 24, y: 16 }))).toBe('forbidden');
  for (const [order, more] of [
    ['stay', { x: 3, y: 3 }],
    ['stay', { range: 1 }],
    ['move', { x: 3, y: 3, role: 'main' }],
  ])
    expect(await codeOf(player.send(order, {}, more))).toBe('invalid_order');
  expect(await codeOf(player.call('worlds.setFriends', { allianceIds: [other.game.guildId] }))).toBe('not_found');
  const { id: marchId } = await player.send('stay');
  expect(await codeOf(other.call('marches.order', { marchId, order: 'recall' }))).toBe('not_your_march');
  await player.call('marches.order', { marchId, order: 'recall' });
  expect(await player.comesBack()).toBe(true);
});

test('operators see whom a fight on the map was against, also if its row does not say', async () => {
  const hunter = await settle(20, 28);
  const monster = (await hunter.objects()).find(({ kind }) => kind === 'monster');
  await hunter.send('occupy', monster);
  expect(await hunter.endsRaid()).toBe(true);
  const { guildId } = hunter.game;
  const opponents = async () =>
    (await server.operator(admin.listBattles, { guildId })).items.map(({ opponentName }) => opponentName);
  const { kinds } = await hunter.game.call('content.catalogue', {
    hash: (await hunter.game.call('content.release')).hash,
  });
  const encounter = kinds.encounters.find(
    ({ id }) => id === { bandits: 'bandit-toll', dragon: 'dragon-gate' }[monster.name],
  );
  expect(await opponents()).toEqual([`${encounter.name} (${monster.name})`]);
  await server.database.battle.updateMany({ where: { guildId }, data: { terms: {} } });
  expect(await opponents()).toEqual([expect.stringMatching(/^[A-Z].* and \d more$/)]);
});

test('raiders take only what is plunderable, which the audit counts on the march and shows lost or doubled', async () => {
  const [raider, victim] = [await settle(2, 2), await settle(43, 2)];
  await server.give(victim.game, { gold: 550, gems: 9000 });
  await server.clock.advance(DAY);
  await victim.send('stay', {}, { lineup: (await victim.game.guild.get()).lineup.slice(-1) });
  const { id: marchId } = await raider.send('plunder', victim.home);
  const { worldObject } = server.database;
  const laden = () => worldObject.findFirst({ where: { document: { contains: '"plunder":' } } });
  for (let steps = 0; steps < 20 && !(await laden()); steps++) await server.clock.advance(20_000);
  // The world never rewrites the row of a march that stays, so the test can edit it.
  await raider.call('marches.order', { marchId, order: 'move', x: 30, y: 2 });
  await server.clock.advance(DAY);
  expect((await raider.call('worlds.home')).marches).toMatchObject([{ stateName: 'staying' }]);
  const { worldId, id, document } = await laden();
  expect(JSON.parse(document).plunder).toEqual({ gold: 50 });

  async function findings(plunder) {
    const data = { document: JSON.stringify({ ...JSON.parse(document), plunder }) };
    await worldObject.updateMany({ where: { worldId, id }, data });
    return (await server.audit()).problems.map(({ message }) => message.split(' ').at(-1));
  }
  expect([await findings(undefined), await findings({ gold: 100 }), await findings({ gold: 50 })]).toEqual([
    ['-50'],
    ['50'],
    [],
  ]);
  await raider.call('marches.order', { marchId, order: 'transport' });
  expect(await raider.comesBack()).toBe(true);
  expect((await raider.game.guild.get()).wallet).toMatchObject({ gold: 250, gems: 0 });
});

test('a key that the world has seen does not strand the vessels of a new march, and a failed join is not listed', async () => {
  const [player, options] = [await settle(18, 30), { idempotencyKey: 'shared' }];
  expect(await codeOf(player.call('marches.order', { marchId: 999_999, order: 'stay' }, options))).toBe('not_found');
  await player.game.guild.rename({ name: 'Keyed' }, { idempotencyKey: 'own' });
  expect(await codeOf(player.send('stay', {}, {}, { idempotencyKey: 'own' }))).toBe('idempotency_key_reused');
  const { id: marchId } = await player.send('stay', {}, {}, options);
  await player.call('marches.order', { marchId, order: 'recall' });
  expect(await player.comesBack()).toBe(true);

  const homeless = await server.player();
  expect(await refusalOf(settle(999, 999, homeless))).toBe('409 no_room');
  expect((await homeless.worlds.list()).worlds.map(({ joined }) => joined)).toEqual([false, false]);
});

test("a guild's home is in its export, and goes with the guild; an alliance's post goes with its last member", async () => {
  const [player, neighbour, homeless] = [await settle(10, 30), await settle(12, 30), await server.player()];
  const { game, home } = player;
  const { guildId } = game;
  const { id: allianceId } = await game.alliances.create({ name: 'The Departed', open: true });
  await homeless.alliances.join({ allianceId });
  const objects = await player.objects();
  for (const [kind, x] of Object.entries({ tower: 8, post: 6 })) {
    const y = [20, 21, 22, 23].find((y) => !objects.some((one) => one.x === x && one.y === y));
    await expect.poll(() => codeOf(player.call('worlds.build', { kind, x, y }))).toBe('accepted');
  }
  await player.send('stay');
  expect((await exportOf(game)).worlds).toMatchObject([
    { home: { id: home.id }, marches: { length: 1 }, holdings: { length: 1 } },
  ]);
  const expectGone = (isIts) => expect.poll(async () => (await neighbour.objects()).filter(isIts)).toEqual([]);
  await leave(game);
  await expectGone((one) => one.guildId === guildId);
  await homeless.alliances.leave({ allianceId });
  await expectGone((one) => one.allianceId === allianceId);
});

test('an artifact goes on one march, cannot be sold meanwhile, and sends the march home if it is revoked', async () => {
  const player = await settle(21, 30, await server.player({ goods: { 'artifact:war-drum': 1 } }));
  const { game } = player;
  await game.roster.setArtifacts({ artifactIds: ['war-drum'] });
  const [first, second, ...atHome] = (await game.roster.get()).lineup;
  for (const slot of [first, second]) await player.send('stay', {}, { lineup: [slot] });
  async function carried() {
    const rows = await server.database.worldObject.findMany({
      where: { worldId: player.worldId },
      orderBy: { id: 'asc' },
    });
    const objects = rows.map(({ document }) => JSON.parse(document));
    return objects
      .filter(({ ticket, guildId }) => ticket && guildId === game.guildId)
      .map(({ team }) => team.artifactIds);
  }
  expect(await carried()).toEqual([['war-drum'], []]);
  await game.roster.setLineup({ lineup: atHome });
  const teams = await teamsOf(server, await game.battles.start({ encounterId: 'training-yard' }));
  expect(JSON.stringify(teams)).not.toContain('war-drum');

  await game.roster.setArtifacts({ artifactIds: [] });
  expect(await refusalOf(game.shop.sell({ asset: 'artifact:war-drum' }))).toBe('409 in_use');
  await game.roster.setArtifacts({ artifactIds: ['war-drum'] });
  await revoke(server, game, { 'artifact:war-drum': 1 });
  await player.comesBack();
  expect(await carried()).toEqual([[]]);
});

test('an operator recalls a march, and learns what is wrong with a map', async () => {
  const player = await settle(15, 30);
  const { worldId } = player;
  const { id: marchId } = await player.send('stay');
  expect((await server.operator(getWorld, { worldId })).counts).toMatchObject({ city: 1, camp: 4 });
  expect(await player.comesBack()).toBe(false);
  const recall = () => server.operator(recallMarch, { worldId, marchId, reason: 'stuck' });
  await player.call('marches.order', { marchId, order: 'move', x: 15, y: 20 });
  await player.comesBack();
  await recall();
  await server.settle();
  await expect(recall()).rejects.toMatchObject({ message: `March ${marchId} is already on its way home.` });
  expect(await player.comesBack()).toBe(true);
  await expect(
    server.operator(addWorld, { name: 'Bad', file: 'type octile\nheight 1\nwidth 1\nmap\n?' }),
  ).rejects.toMatchObject({
    code: 'invalid_input',
    message: expect.stringContaining('line 5, column 1'),
  });
});

test('a world is renamed, closed, opened and removed, and its guilds lose nothing', async () => {
  const settleHere = await addYard(server);
  const [player, stranger] = [await settleHere(3, 3), await server.player()];
  const { worldId, game } = player;
  const operate = (operation, input = {}) => server.operator(operation, { worldId, reason: 'merged', ...input });
  const listed = async (who) => (await who.worlds.list()).worlds.find(({ id }) => id === worldId);
  await operate(renameWorld, { name: 'The Old Yard' });
  expect(await codeOf(operate(renameWorld, { name: 'The first world' }))).toBe('name_taken');
  expect(await codeOf(operate(removeWorld))).toBe('invalid_order');

  const node = (await player.objects()).find(({ name }) => name === 'gold-stream');
  await player.send('gather', node);
  await server.clock.advance(200_000);
  expect((await server.operator(getPlayerWorlds, { guildId: game.guildId })).worlds).toMatchObject([
    { id: worldId, marches: [{ stateName: 'gathering' }] },
  ]);
  await operate(closeWorld);
  await server.settle();
  const mined = node.amount - (await player.objects()).find(({ id }) => id === node.id).amount;
  expect(mined).toBeGreaterThan(0);
  expect((await game.guild.ledger()).entries[0]).toMatchObject({ reason: 'world.load', amount: mined });
  expect(await refusalOf(player.send('stay'))).toBe('403 forbidden');
  expect(await refusalOf(player.call('worlds.moveHome', { x: 5, y: 5 }))).toBe('403 forbidden');
  expect(await refusalOf(stranger.worlds.join({ worldId }))).toBe('403 forbidden');
  expect([await listed(game), await listed(stranger)]).toMatchObject([
    { name: 'The Old Yard', status: 'closed' },
    undefined,
  ]);

  await operate(reopenWorld);
  await server.settle();
  await player.send('stay');
  await operate(closeWorld);
  await operate(removeWorld);
  expect(await player.comesBack()).toBe(true);
  expect((await server.operator(listAllWorlds, {})).worlds.map(({ id }) => id)).not.toContain(worldId);
  for (const refused of [() => player.send('stay'), () => player.call('worlds.home'), () => operate(reopenWorld)])
    expect(await codeOf(refused())).toBe('not_found');
  expect(await codeOf(player.call('worlds.moveHome', { x: 5, y: 5 }))).toBe('not_found');
  expect(await player.comesBack()).toBe(true);
  expect(await server.database.worldObject.count({ where: { worldId } })).toBe(1);
  expect((await server.audit()).problems).toEqual([]);
  await server.operator(addWorld, { name: 'The Old Yard', side: 64 });
});
