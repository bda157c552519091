import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Mirror } from '#worldmap';
import { auditChecks } from '../../apps/meta/src/ledger/audit.js';
import { standardGame } from '../support/game.js';
import { expectProblem, signIn } from '../support/client.js';
import { signInOperator } from '../support/operator.js';
import { addFastWorld, codeOf, EVERYTHING, settler, soon } from '../support/world.js';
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

  test('a bad order is refused by name, and the vessels stay at home', async () => {
    const [player, other] = [await settle(6, 30), await settle(9, 30)];
    expect(await codeOf(player.send('move', { x: 45, y: 3 }))).toBe('blocked_tile');
    expect(await codeOf(player.send('move', { x: 47, y: 3 }))).toBe('unreachable');
    expect(await codeOf(player.send('move', { x: 3 }))).toBe('invalid_order');
    expect(await codeOf(player.send('siege', { x: 24, y: 16 }))).toBe('forbidden');
    const { id: marchId } = await player.send('stay', {});
    expect(await codeOf(other.call('marches.order', { marchId, order: 'recall' }))).toBe('not_your_march');
    await player.call('marches.order', { marchId, order: 'recall' });
    await player.back();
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

  test('the audit counts the plunder on a march, and shows it lost or doubled', async () => {
    const [raider, victim] = [await settle(40, 6), await settle(43, 6)];
    await raider.send('plunder', victim.home);
    await raider.back();
    // Turns the books back to when the march was on its way, in a transaction that is undone.
    const findings = (plunder) =>
      get().query(async (database) => {
        let found;
        const supposing = database.$transaction(
          async (draft) => {
            await draft.ledgerEntry.deleteMany({ where: { ownerId: raider.game.guildId, reason: 'world.plunder' } });
            const document = JSON.stringify({ kind: 'march', plunder });
            await draft.worldObject.create({ data: { worldId: yard.worldId, id: 0, document } });
            found = await draft.$queryRawUnsafe(auditChecks(standardGame).transfers);
            throw new Error('undone');
          },
          { maxWait: 30_000, timeout: 30_000 },
        );
        await expect(supposing).rejects.toThrow('undone');
        return found.map(({ message }) => message.split(' ').at(-1));
      });
    expect([await findings({ gold: 50 }), await findings(undefined), await findings({ gold: 100 })]).toEqual([
      [],
      ['-50'],
      ['50'],
    ]);
  });

  test('a key that the world has seen does not strand the vessels of a new march, and a failed join is not listed', async () => {
    const [player, options] = [await settle(18, 30), { idempotencyKey: 'shared' }];
    expect(await codeOf(player.call('marches.order', { marchId: 1, order: 'stay' }, options))).toBe('not_found');
    await player.game.call('guild.rename', { name: 'Keyed' }, { idempotencyKey: 'own' });
    expect(await codeOf(player.send('stay', {}, {}, { idempotencyKey: 'own' }))).toBe('idempotency_key_reused');
    const { id: marchId } = await player.send('stay', {}, {}, options);
    await player.call('marches.order', { marchId, order: 'recall' });
    await player.back();

    const homeless = await signIn(get());
    expectProblem(await homeless.post(`/v1/worlds/${yard.worldId}/home`, { x: 999, y: 999 }), 409, 'no_room');
    expect((await homeless.get('/v1/worlds')).body.worlds.map(({ joined }) => joined)).toEqual([false, false]);
  });

  test("a guild's home is in its export, and goes with the guild; an alliance's post goes with its last member", async () => {
    const [player, neighbour] = [await settle(10, 30), await settle(12, 30)];
    const { game, home } = player;
    const { id: allianceId } = await game.call('alliances.create', { name: 'The Departed', open: true });
    const homeless = await signIn(get());
    await homeless.post(`/v1/alliances/${allianceId}/join`);
    const { objects } = await player.call('worlds.view', EVERYTHING);
    for (const [kind, x] of [
      ['tower', 8],
      ['post', 6],
    ])
      await player.call('worlds.build', {
        kind,
        x,
        y: [20, 21, 22, 23].find((y) => !objects.some((one) => one.x === x && one.y === y)),
      });
    await player.send('stay', {});
    const after = Buffer.from('["worlds",null]').toString('base64url');
    expect((await game.call('account.export', { after })).records).toMatchObject([
      { home: { id: home.id }, marches: { length: 1 }, holdings: { length: 1 } },
    ]);
    const { guildId } = game;
    await game.call('account.delete', { confirm: guildId });
    const expectGone = (isIts) =>
      expect.poll(async () => (await neighbour.call('worlds.view', EVERYTHING)).objects.filter(isIts)).toEqual([]);
    await expectGone((one) => one.guildId === guildId);
    await homeless.post(`/v1/alliances/${allianceId}/leave`);
    await expectGone((one) => one.allianceId === allianceId);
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

  test('an operator recalls a march, and learns what is wrong with a map', async () => {
    const [player, operator] = [await settle(15, 30), await signInOperator(get())];
    const { id } = await player.send('stay', {});
    expect((await operator.read(`/worlds/${yard.worldId}`)).counts).toMatchObject({ city: 1, camp: 4 });
    expect((await operator.post(`/worlds/${yard.worldId}/marches/${id}/recall`, { reason: 'stuck' })).status).toBe(202);
    await player.back();
    const { body } = await operator.post('/worlds', { name: 'Bad', file: 'type octile\nheight 1\nwidth 1\nmap\n?' });
    expect(body).toMatchObject({ code: 'invalid_input', detail: expect.stringContaining('line 5, column 1') });
  });

  test('three alliances besiege a city, and kill -9 in the middle loses and doubles nothing', () =>
    siege(get(), yard.worldId));

  test('an operator adds a generated world', async () => {
    const { body } = await (await signInOperator(get())).post('/worlds', { name: 'Isle', side: 64 });
    const { objects } = await settler(get(), body.id, 5, 5);
    expect(await objects('city')).toHaveLength(2);
  });
}
