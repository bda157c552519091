import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Mirror } from '#worldmap';
import { signIn } from '../support/client.js';
import { times } from '../support/gifts.js';
import { isLongRun } from '../support/long.js';
import { signInOperator } from '../support/operator.js';
import { addFastWorld, codeOf, EVERYTHING, settler, soon } from '../support/world.js';
import { followsFeed, removesThroughKills } from './world-operators.js';
import { siege } from './world-siege.js';

export function world(get) {
  let yard;
  beforeAll(async () => void (yard = await addFastWorld(get())));
  afterAll(() => yard?.restore());
  const settle = (x, y) => settler(get(), yard.worldId, x, y);

  test('there is a world from the start, and an added one has the terrain of its file', async () => {
    const { game, call } = await settle(1, 1);
    const { worlds } = await game.call('worlds.list');
    expect(worlds).toMatchObject([
      { width: 500, joined: false },
      { name: 'Yard', width: 48, joined: true },
    ]);
    expect((await call('worlds.map')).runs.slice(0, 4)).toEqual([45, 1, 47, 1]);
    expect(await codeOf(game.call('worlds.join', { worldId: game.guildId }))).toBe('not_found');
  });

  test("a world's chat reaches subscribers on every gateway, but none that blocks its sender or has left", async () => {
    const [speaker, ...others] = await times(5, () => signIn(get()));
    const [{ id: worldId }] = (await speaker.get('/v1/worlds')).body.worlds;
    const [channelId, topic] = [`world:${worldId}`, `chat.world:${worldId}`];
    // A world answers 503 while it loads.
    for (const player of [speaker, ...others])
      await soon(async () => (await player.post(`/v1/worlds/${worldId}/home`, {})).status < 300);
    // One after another, so that they alternate between the gateways.
    const sockets = [];
    for (const player of others) sockets.push(await player.socket());
    const [one, other, blocker, leaver] = sockets;
    const requests = [...sockets, one].map((socket) => socket.send('subscribe', { topic }));
    for (const reply of await Promise.all([...requests, leaver.send('unsubscribe', { topic })]))
      expect(reply.data).toEqual({});
    await others[2].put(`/v1/blocks/${speaker.guildId}`, {});
    for (const player of [speaker, others[0]])
      await player.post(`/v1/channels/${channelId}/messages`, { text: 'Hail' });

    const speakers = (socket) =>
      socket.pushes().flatMap(({ event, data }) => (event === 'chat.world' ? data.guildId : []));
    const both = [speaker.guildId, others[0].guildId];
    await expect.poll(() => [one, other, blocker].map(speakers)).toEqual([both, both, both.slice(1)]);
    await leaver.send('content.release');
    expect(speakers(leaver)).toEqual([]);
    expect(
      one
        .pushes()
        .map(({ text }) => text)
        .join(),
    ).not.toContain(others[2].guildId);
    for (const { ws } of sockets) ws.close();
  });

  test('a march gathers and pays at home; meanwhile its vessels are away, and a repeated request sends no other', async () => {
    const player = await settle(3, 28);
    const [node] = await player.objects('node');
    const march = await player.send('stay', {}, {}, { idempotencyKey: 'once' });
    expect(await player.send('stay', {}, {}, { idempotencyKey: 'once' })).toEqual(march);
    expect(await player.marches()).toHaveLength(1);
    expect(await codeOf(player.send('gather', node))).toBe('in_use');
    expect(await codeOf(player.game.call('battles.start', { encounterId: 'training-yard' }))).toBe('in_use');
    expect(await codeOf(player.game.call('roster.unequip', { vesselId: march.vessels[0].vesselId }))).toBe('in_use');

    await player.game.connect();
    const states = new Set();
    player.game.on('march.changed', ({ march }) => states.add(march.stateName));
    await player.call('marches.order', { marchId: march.id, order: 'gather', x: node.x, y: node.y });
    await player.back();
    expect(await player.ledger('world.load')).toMatchObject([{ asset: 'gold', amount: 60 }]);
    expect([...states]).toEqual(expect.arrayContaining(['marching', 'transporting']));
  });

  test('a raider fights the home army; both get a report with the replay, and plunder moves gold', async () => {
    const [raider, victim] = [await settle(40, 2), await settle(43, 2)];
    await victim.send('stay', {}, { lineup: (await victim.game.call('guild.get')).lineup.slice(-1) });
    await raider.send('plunder', victim.home);
    await raider.back();
    for (const [player, outcome] of [
      [raider, 'won'],
      [victim, 'lost'],
    ]) {
      const { reports } = await player.call('worlds.reports');
      expect(reports).toMatchObject([{ outcome, against: 'march' }]);
      expect(await player.game.call('battles.replay', { id: reports[0].battleId })).toMatchObject({ winner: 'a' });
    }
    expect(await victim.ledger('world.plundered')).toMatchObject([{ amount: -50 }]);
    expect(await raider.ledger('world.plunder')).toMatchObject([{ amount: 50 }]);
  });

  test('a viewport gets a snapshot and then changes, and follows a move', async () => {
    const player = await settle(2, 8);
    const view = await player.game.watch(yard.worldId, { x: 0, y: 0, width: 4, height: 4 });
    expect(view.objects.get(player.home.id)).toEqual(player.home);
    const changes = [];
    player.game.on('map', (records) => changes.push(...records.map(({ type, object }) => `${type} ${object.kind}`)));
    const { id: marchId } = await player.send('move', { x: 20, y: 2 });
    await soon(() => changes.includes('leave march'));
    expect(changes[0]).toBe('enter march');
    await view.move(EVERYTHING);
    await vi.waitFor(
      () => expect(view.objects.get(marchId)).toMatchObject({ x: 20, y: 2, state: 1, vessels: 4 }),
      10_000,
    );
    await player.call('marches.order', { marchId, order: 'recall' });
    await player.back();

    const socket = await (await signIn(get())).socket();
    const wide = await socket.send('worlds.watch', { worldId: yard.worldId, viewport: { ...EVERYTHING, width: 97 } });
    expect(wide.error.code).toBe('invalid_input');
    socket.ws.close();
  });

  test('a client that reads too slowly gets a new snapshot when it has caught up', async () => {
    const [player, viewer] = [await settle(12, 2), await signIn(get())];
    const socket = await viewer.socket();
    const { worldId } = yard;
    await socket.send('worlds.watch', { worldId, viewport: EVERYTHING });
    const snapshots = () => socket.binary.filter((frame) => Mirror.isSnapshot(frame)).length;
    await soon(() => snapshots() > 0);

    // Replies fill the network's buffers, and then the server's.
    await viewer.put('/v1/saves/ballast', { text: 'x'.repeat(250_000) });
    socket.ws.pause();
    const replies = Promise.all(Array.from({ length: 28 }, () => socket.send('saves.get', { key: 'ballast' })));
    const operator = await signInOperator(get());
    const tower = await player.call('worlds.build', { kind: 'tower', x: 44, y: 31 });
    await soon(async () => {
      await player.game.call('guild.rename', { name: `Mason ${Date.now()}` });
      return (await operator.read(`/worlds/${worldId}`)).watchers === 0;
    });
    const before = snapshots();
    socket.ws.resume();
    await replies;
    await soon(() => snapshots() > before);
    const mirror = new Mirror();
    for (const frame of socket.binary) mirror.apply(frame);
    expect(mirror.objects.get(tower.id)).toEqual(tower);
    socket.ws.close();
  });

  test("the operators' feed gives a snapshot, then only changes, and a snapshot again after a lost answer", () =>
    followsFeed(get(), yard.worldId));

  test.runIf(isLongRun)(
    'closing and removing a world lose nothing, with kill -9 after each',
    () => removesThroughKills(get()),
    240_000,
  );

  test('three alliances besiege a city, and kill -9 in the middle loses and doubles nothing', () =>
    siege(get(), yard.worldId));

  test('an operator adds a TMX map with its tileset, and its city has a level of the live release', async () => {
    const property = (name, value) => `<properties><property name="${name}" value="${value}"/></properties>`;
    const size = 'tilewidth="16" tileheight="16"';
    const tiles = `<tile id="0">${property('collides', 'true')}</tile><tile id="1" type="city">${property('level', '2')}</tile>`;
    const objects = '<objectgroup><object gid="1" x="0" y="16"/><object gid="2" x="160" y="176"/></objectgroup>';
    const file = `<map orientation="orthogonal" width="30" height="20" ${size}><tileset firstgid="1" source="a.tsx"/>${objects}</map>`;
    const linkedFiles = { 'a.tsx': `<tileset ${size}>${tiles}</tileset>` };
    const { body } = await (await signInOperator(get())).post('/worlds', { name: 'Vale', file, linkedFiles });
    const { call } = await settler(get(), body.id, 25, 5);
    expect((await call('worlds.cities')).cities).toMatchObject([{ x: 10, y: 10, level: 2, plan: { walls: 1 } }]);
  });

  test('an operator adds a generated world', async () => {
    const { body } = await (await signInOperator(get())).post('/worlds', { name: 'Isle', side: 64 });
    const { objects } = await settler(get(), body.id, 5, 5);
    expect(await objects('city')).toHaveLength(2);
  });
}
