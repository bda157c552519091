import { expect, test } from 'vitest';
import { Game } from './game.js';

/** No fight can begin, since the rule throws where it asks for the battle's id. */
function brokenGame() {
  const game = new Game();
  const faults = [];
  const fail = () => {
    throw new Error('broken');
  };
  const { environment } = game.world;
  game.world.environment = { ...environment, newBattleId: fail, reportFault: (_, subject) => faults.push(subject) };
  return { game, faults, mend: () => (game.world.environment = environment) };
}

test('a march whose rule throws is left as it was, others go on, and it takes its next order', () => {
  const { game, faults, mend } = brokenGame();
  game.node(5, 5, { encounterId: 'guards' });
  const stuck = game.march('a1', [3, 5], 'occupy', [5, 5]);
  const other = game.march('b1', [3, 10], 'move', [13, 10]);
  game.run(20);
  expect([faults, game.fights, game.place(other)]).toEqual([[`march ${stuck}`], [], [13, 10]]);
  mend();
  game.order(stuck, 'move', [8, 8]);
  game.run(20);
  expect(game.place(stuck)).toEqual([8, 8]);
});

test('a tile whose fight cannot begin is reported once, and the clock goes on', () => {
  const { game, faults } = brokenGame();
  game.march('a1', [5, 5], 'garrison', [5, 5]);
  game.march('b1', [3, 5], 'move', [5, 5]);
  const other = game.march('c1', [3, 10], 'move', [13, 10]);
  game.run(20);
  expect([faults, game.fights, game.place(other)]).toEqual([['(5, 5)'], [], [13, 10]]);
});
