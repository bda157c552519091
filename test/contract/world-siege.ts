import { expect, vi } from 'vitest';
import { uniqueName } from '../support/names.js';
import { codeOf, EVERYTHING, settler, soon } from '../support/world.js';

const sum = (list, field) => list.reduce((total, entry) => total + entry[field], 0);
const byId = (objects) => [...objects].sort((a, b) => a.id - b.id);

async function encamp(deployment, worldId, side) {
  const player = await settler(
    deployment,
    worldId,
    ...[
      [24, 2],
      [38, 16],
      [24, 30],
    ][side],
  );
  const { id: allianceId } = await player.game.call('alliances.create', { name: uniqueName() });
  const realm = () => player.call('worlds.alliance', { allianceId });
  await soon(async () => (await player.call('worlds.home')).home.allianceId === allianceId);
  const camp = byId(await player.objects('camp'))[side];
  await player.send('siege', camp);
  await player.back();
  expect(await codeOf(player.call('wars.declare', { cityId: camp.cityId }))).toBe('forbidden');
  await player.call('wars.buildCamp', { campId: camp.id });
  await soon(async () => (await realm()).holdings[0].built);
  await player.send('rally', camp, { role: side === 0 ? 'demolition' : 'main' });
  await soon(async () => (await player.marches())[0].stateName === 'rallied');
  return { ...player, allianceId, war: async () => (await realm()).wars[0] };
}

export async function killWorld(deployment) {
  const owners = deployment.servers.filter(({ role }) => role === 'world');
  if (owners.length === 0) await deployment.restart('SIGKILL');
  await Promise.all(owners.map((server) => deployment.replace(server, 'SIGKILL')));
}

export async function siege(deployment, worldId) {
  const players = await Promise.all([0, 1, 2].map((side) => encamp(deployment, worldId, side)));
  const [first] = players;
  const view = await first.game.watch(worldId, EVERYTHING);
  const [{ id: cityId, x, y }] = await first.objects('city');
  const city = () => view.objects.get(cityId);
  await Promise.all(players.map((player) => player.call('wars.declare', { cityId })));

  await soon(() => city().durability < 400);
  expect(city().allianceId).toBeUndefined();
  await killWorld(deployment);
  await soon(() => city().allianceId);

  const wars = await Promise.all(players.map((player) => player.war()));
  const winner = players.find(({ allianceId }) => allianceId === city().allianceId);
  expect(wars.map(({ failure }) => failure)).toEqual(players.map((player) => (player === winner ? null : 'outdone')));
  const merits = wars.flatMap((war) => war.merits);
  expect([sum(merits, 'kills'), sum(merits, 'demolition')]).toEqual([3, 400]);
  expect((await first.call('worlds.cities')).ranking).toMatchObject([{ cityId, allianceId: winner.allianceId }]);

  const reports = [];
  for (const player of players) {
    await soon(async () => (await player.marches())[0].stateName === 'rallied');
    await player.call('marches.order', { marchId: (await player.marches())[0].id, order: 'transport' });
    await player.back();
    expect((await player.ledger('world.capture')).map(({ amount }) => amount)).toEqual(player === winner ? [777] : []);
    reports.push(...(await player.call('worlds.reports', { limit: 200 })).reports);
  }
  const guildId = { in: players.map(({ game }) => game.guildId) };
  const battles = await deployment.query((database) => database.battle.findMany({ where: { worldId, guildId } }));
  expect(battles.filter(({ status }) => status !== 'done')).toEqual([]);
  expect(reports).toHaveLength(battles.length + battles.filter(({ defenderId }) => defenderId).length);
  expect(reports.filter(({ against }) => against === 'march')[0]).toMatchObject({ x, y });
  await vi.waitFor(async () => {
    const { objects } = await first.call('worlds.view', EVERYTHING);
    expect(byId(view.objects.values())).toEqual(byId(objects).map((object) => ({ ...object, exactPlace: undefined })));
  }, 10_000);
}
