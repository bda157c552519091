import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as map from '../src/index.js';
import { Chaos } from './chaos.js';
import { refusal } from './game.js';

const RUNS = Number(process.env.WORLD_RUNS ?? 12);
const forSeeds = (check) => fc.assert(fc.property(fc.nat(), check), { seed: 7, numRuns: RUNS, endOnFailure: true });
const sum = (numbers) => numbers.reduce((total, number = 0) => total + number, 0);
const byId = (objects) => JSON.parse(JSON.stringify([...objects].sort((a, b) => a.id - b.id)));

test('vessels and resources are conserved, through restarts too, and every march can get home', () => {
  forSeeds((seed) => {
    const game = new Chaos(seed);
    const gold = () =>
      sum([
        ...game.rows('node').map(({ amount }) => amount),
        ...game.rows('march').map((march) => map.cargoOf(march).gold),
        ...game.events('deliver').map(({ load }) => load.gold),
      ]) - game.looted;
    const plunder = () =>
      sum([
        ...game.rows('march').map((march) => march.plunder?.gold),
        ...game.events('deliver').map(({ load, reason }) => (reason === 'plunder' ? load.gold : 0)),
      ]);
    const start = gold();
    const tickets = new Set();
    for (let turn = 0; turn < 300; turn++) {
      game.turn();
      expect([gold(), plunder()]).toEqual([start, game.looted]);
      if (turn % 50 > 0) continue;
      const { ground, environment, now, table, lastId, events, changes } = game.world;
      game.world = Object.assign(new map.World(ground, environment, now, byId(table.rows.values()), lastId), {
        events,
        changes,
      });
    }
    for (const { after } of game.world.changes) if (after?.kind === 'march') tickets.add(after.ticket);

    for (let round = 0; round < 60 && game.rows('march').length > 0; round++) {
      for (const { id, state } of game.rows('march')) {
        if (game.row(id) && state !== map.State.recruiting) refusal(() => game.order(id, 'recall'));
      }
      game.answer(1);
      game.run(3);
    }
    expect(game.rows('march', 'fight')).toEqual([]);
    expect(
      game
        .events('release')
        .map(({ ticket }) => ticket)
        .sort((a, b) => a.localeCompare(b)),
    ).toEqual([...tickets].sort((a, b) => a.localeCompare(b)));
    expect(gold()).toBe(start);
  });
});

test('left alone, every march and war comes to rest', () => {
  const RESTING = ['idle', 'staying', 'garrisoning', 'transferred', 'rallied'];
  forSeeds((seed) => {
    const game = new Chaos(seed);
    for (let turn = 0; turn < 150; turn++) game.turn();
    const restless = () => [
      ...game.rows('march').filter(({ id, dismissed }) => dismissed || !RESTING.includes(game.state(id))),
      ...game.rows('war').filter(({ phase }) => phase === 'declared' || phase === 'siege'),
    ];
    for (let round = 0; round < 200 && restless().length > 0; round++) {
      game.answer(1);
      game.run(1);
    }
    expect(restless()).toEqual([]);
  });
});

test('deleted guilds and ended alliances leave the map, whatever is under way', () => {
  forSeeds((seed) => {
    const game = new Chaos(seed);
    for (let turn = 0; turn < 100; turn++) game.turn();
    const gone = game
      .rows('home')
      .slice(0, 3)
      .map(({ guildId }) => guildId);
    for (const guildId of gone) map.updateMember(game.world, { guildId, name: '' });
    game.endAlliance('a');
    for (let round = 0; round < 30; round++) {
      game.answer(1);
      game.run(3);
    }
    const left = [...game.world.table.rows.values()].filter(({ kind }) => kind !== 'merit');
    expect(left.filter(({ guildId, allianceId }) => gone.includes(guildId) || allianceId === 'a')).toEqual([]);
    expect(game.rows('merit').filter(({ warId }) => !game.row(warId))).toEqual([]);
  });
});

test('the homes of absent players go, whatever is under way, and all of their vessels come back', () => {
  forSeeds((seed) => {
    const game = new Chaos(seed);
    for (let turn = 0; turn < 100; turn++) game.turn();
    const homes = game.rows('home').slice(0, 3);
    const isGone = ({ guildId }) => homes.some((home) => home.guildId === guildId);
    const tickets = game
      .rows('march')
      .filter(isGone)
      .map(({ ticket }) => ticket);
    for (const home of homes) game.world.update(home, { removeAt: 0 });
    for (let round = 0; round < 30; round++) {
      for (const { guildId } of homes) map.noteAbsence(game.world, guildId, 0);
      game.answer(1);
      game.run(3);
    }
    expect(game.rows('home', 'march', 'tower', 'node').filter(isGone)).toEqual([]);
    expect(game.events('homeRemoved')).toHaveLength(3);
    expect(game.events('release').map(({ ticket }) => ticket)).toEqual(expect.arrayContaining(tickets));
  });
});

test('a rewind restores every row and position', () => {
  forSeeds((seed) => {
    const game = new Chaos(seed);
    const picture = () => [
      game.world.lastId,
      byId(game.world.table.rows.values()),
      byId(game.rows('march')).map(({ id }) => game.place(id)),
    ];
    for (let turn = 0; turn < 60; turn++) game.turn();
    const [mark, before] = [game.world.mark(), picture()];
    for (let turn = 0; turn < 10; turn++) game.turn();
    game.world.rewind(mark);
    expect(picture()).toEqual(before);
  });
});

test("a client's mirror always equals the true view", () => {
  forSeeds((seed) => {
    const game = new Chaos(seed);
    const layers = Object.fromEntries(map.LAYERS.map((layer) => [layer, new map.Interest()]));
    const clients = [1, 2].map(() => ({ screen: new map.Screen(), mirror: new map.Mirror() }));
    const cell = (value) => Math.floor(value / map.CELL_SIDE);
    const spans = (value, from, size) => cell(value) >= cell(from) && cell(value) <= cell(from + size - 1);
    for (let turn = 0; turn < 100; turn++) {
      game.turn();
      const { world } = game;
      for (const layer of Object.values(layers)) layer.advance(world.now);
      for (const { before, after } of world.changes.splice(0)) {
        const object = after && map.objectOf(after);
        const layer = layers[map.LAYER_OF[(after ?? before).kind]];
        if (object) layer.put(object);
        else layer?.remove((after ?? before).id);
      }
      for (const client of clients) {
        if (!client.viewport || game.random() < 0.2) {
          const [[x, y], [width, height]] = [game.anywhere(), game.anywhere()];
          client.viewport = { x, y, width: width + 1, height: height + 1 };
          for (const layer of Object.values(layers)) layer.watch(client.screen, client.viewport);
        }
        const frame = new map.ByteWriter();
        client.screen.flush(frame, world.now);
        client.mirror.apply(frame.bytes.slice(0, frame.length));
        const { x, y, width, height } = client.viewport;
        const seen = [...world.table.rows.values()].filter((row) => {
          const tile = row.kind === 'march' ? world.table.tileOf(row) : row.tile;
          return map.objectOf(row) && spans(map.xOf(tile), x, width) && spans(map.yOf(tile), y, height);
        });
        expect(byId(client.mirror.objects.values())).toEqual(byId(seen.map(map.objectOf)));
        for (const { id } of seen.filter(({ kind }) => kind === 'march')) {
          expect(Object.values(map.placeAt(client.mirror.objects.get(id), client.mirror.now))).toEqual(game.place(id));
        }
      }
    }
  });
});

test('shifting a row moves every time in it, and nothing else', () => {
  const START = 1e12;
  const shifted = (_, value) => (typeof value === 'number' && value >= START ? value - 777 : value);
  forSeeds((seed) => {
    const game = new Chaos(seed);
    game.world.changes.length = 0;
    game.world.now = START;
    for (const home of game.rows('home')) game.world.update(home, { shieldUntil: START });
    for (let turn = 0; turn < 100; turn++) game.turn();
    const rows = game.world.changes.flatMap(({ after }) => after ?? []);
    expect(JSON.stringify(rows.map((row) => map.shiftTimes(row, -777)))).toBe(JSON.stringify(rows, shifted));
  });
});
