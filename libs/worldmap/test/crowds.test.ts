import { expect, test } from 'vitest';
import * as map from '../src/index.js';
import { Game } from './game.js';

/** Each gives the alliance of a march by its number, and the order that takes it to the crowded tile. */
const CROWDS = {
  'allies that gather on a tile': [() => 'a', 'move'],
  'allies that garrison it': [() => 'a', 'garrison'],
  'two armies': [(number) => 'ab'[number % 2], 'move'],
  'guilds that are all enemies': [() => undefined, 'move'],
};

/** How often the rules read a march, which stands for their cost without timing them. */
function readsFor(count, allianceOf, type) {
  const game = new Game();
  const { world } = game;
  let reads = 0;
  const put = world.put.bind(world);
  const counted = (row) =>
    new Proxy(row, {
      get: (target, key) =>
        key === 'id' || key === 'guildId' || key === 'kind' ? (reads++, target[key]) : target[key],
    });
  world.put = (row) => put(row.kind === 'march' ? counted(row) : row);
  for (let number = 0; number < count; number++) {
    const guildId = `guild ${number}`;
    map.join(world, { guildId, name: guildId, allianceId: allianceOf(number) }, map.tileAt(10, 32));
    const march = map.muster(world, guildId, { ticket: guildId, demolition: [1], team: { units: [{ relicId: 'a' }] } });
    world.update(march, { path: [map.tileAt(4, 5)] });
    map.giveOrder(world, guildId, march.id, { type, tile: map.tileAt(5, 5), range: 1 });
  }
  reads = 0;
  game.referee = () => 'a';
  game.run(2);
  game.until(() => world.table.fights.size + world.table.contesting.count(map.tileAt(5, 5)) === 0);
  const sides = new Set(
    world
      .all(world.table.present.get(map.tileAt(5, 5)), 'march')
      .filter(({ state }) => state !== map.State.retreating)
      .map((march) => march.allianceId ?? march.guildId),
  );
  expect(sides.size).toBe(1);
  return reads;
}

test.each(Object.entries(CROWDS))('four times as many %s cost little more than four times as much', (_, crowd) => {
  expect(readsFor(160, ...crowd) / readsFor(40, ...crowd)).toBeLessThan(6);
});
