import { expect, test } from 'vitest';
import { SETTLE_BATTLE } from '#battles';
import { Game } from '../../../libs/worldmap/test/game.js';
import { messageHandlers } from '../src/logic/messages.js';

/** Gives how far the world's clock moves with each of two outcomes, when the present is `lagMs` ahead of it. */
function stridesAt(lagMs) {
  const game = new Game();
  for (const y of [5, 9]) {
    game.march('b1', [5, y]);
    game.march(`a${y}`, [4, y], 'move', [5, y]);
  }
  game.until(() => game.fights.length === 2);
  const { world } = game;
  const { command } = messageHandlers(() => world.environment).find(({ op }) => op === SETTLE_BATTLE);
  const draft = { world, effects: { writes: [] }, context: { now: world.now + lagMs } };
  // A loser's retreat would wait for its route, so each attacker stands at its own home.
  return game.fights.map(({ battleId, attackerId, tile }) => {
    const before = world.now;
    world.update(world.homeOf(game.row(attackerId)), { tile });
    command(draft, { id: battleId, status: 'failed', error: '' });
    return world.now - before;
  });
}

test('a world that is catching up goes on with its last outcome, and one that is on time waits for its tick', () => {
  expect(stridesAt(60_000)).toEqual([0, 60_000]);
  expect(stridesAt(50)).toEqual([0, 0]);
});
