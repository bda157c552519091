import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as map from '../src/index.js';
import { Chaos } from './chaos.js';
import { Game, refusal } from './game.js';

const sum = (numbers) => numbers.reduce((total, number = 0) => total + number, 0);
const sorted = (texts) => [...texts].sort((a, b) => a.localeCompare(b));

test('a world that is removed in any state gives back each march and coin once, with a restart after each step', () => {
  const check = (seed) => {
    const game = new Chaos(seed);
    const start = sum(game.rows('node').map(({ amount }) => amount));
    for (let turn = 0; turn < 120; turn++) game.turn();
    const homes = game.rows('home').map(({ guildId }) => guildId);
    const before = game.events('homeRemoved').length;
    map.close(game.world, true);
    for (let step = 0; step < 200 && !map.isErased(game.world); step++) {
      map.windDown(game.world, 3);
      game.answer(0.3);
      const { ground, environment, now, table, lastId, events, changes } = game.world;
      game.world = Object.assign(new map.World(ground, environment, now, table.rows.values(), lastId), {
        events,
        changes,
      });
    }
    game.answer(1);

    const { changes } = game.world;
    const unmined = changes.map(({ before, after }) => (before?.kind === 'node' && !after ? before.amount : 0));
    const tickets = new Set(changes.flatMap(({ after }) => after?.ticket ?? []));
    expect(map.isErased(game.world)).toBe(true);
    expect(sorted(game.events('release').map(({ ticket }) => ticket))).toEqual(sorted(tickets));
    expect(sum([...unmined, ...game.events('deliver').map(({ load }) => load.gold)]) - game.looted).toBe(start);
    expect(
      sorted(
        game
          .events('homeRemoved')
          .slice(before)
          .map(({ guildId }) => guildId),
      ),
    ).toEqual(sorted(homes));
  };
  fc.assert(fc.property(fc.nat(), check), { seed: 11, numRuns: 12, endOnFailure: true });
});

test('a march that retreats to its post turns for home when it is sent there', () => {
  const game = new Game();
  game.guild('a1', [1, 1]);
  map.build(game.world, 'a1', 'post', map.tileAt(30, 1));
  const id = game.march('a1', [30, 1], 'transfer', [30, 1]);
  game.order(id, 'move', [10, 1]);
  game.run(20);
  game.order(id, 'retreat');
  game.run(2);
  map.dismiss(game.world, game.row(id), { baseId: undefined });
  game.run(10.9);
  expect(game.state(id)).toBe('retreating');
  game.run(0.1);
  expect(game.state(id)).toBe('disbanded');
});

test('a march that heals at home cannot be recalled', () => {
  const game = new Game();
  game.guild('a1', [1, 1]);
  const id = game.march('a1', [2, 1]);
  game.world.update(game.row(id), { health: [0.5, 1] });
  game.order(id, 'recall');
  game.until(() => game.state(id) === 'recruiting');
  expect(refusal(() => game.order(id, 'recall'))).toBe('invalid_order');
});
