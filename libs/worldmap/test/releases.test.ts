import { expect, test } from 'vitest';
import { worldSettings } from '#content';
import { followRelease, tileAt } from '../src/index.js';
import { Game, refusal } from './game.js';

const dragon = (encounterId) => ({ id: 'dragon', encounterId, loot: { gold: 1000 }, density: 0 });

function lair() {
  const game = new Game();
  game.world.add({ kind: 'monster', name: 'dragon', tile: tileAt(5, 5), encounterId: 'gate', loot: { gold: 1000 } });
  return game;
}

/** Makes a release live that has only these ids. A team's relic is named for its encounter. */
function activate({ world }, ids, settings = {}) {
  world.environment = {
    ...world.environment,
    settings: worldSettings.parse({ secondsPerTile: 1, ...settings }),
    team: (id) => (ids.includes(id) ? { units: [{ relicId: id }] } : undefined),
    defines: (asset) => ids.includes(asset),
  };
  followRelease(world);
}

test('a monster whose encounter is renamed fights with the new one', () => {
  const game = lair();
  activate(game, ['gold', 'portal'], { monsters: [dragon('portal')] });
  game.march('a1', [4, 5], 'occupy', [5, 5]);
  game.run(60);
  expect(game.events('fight').map(({ teams }) => teams[1].units)).toEqual([[{ relicId: 'portal' }]]);
  expect(game.events('deliver')).toEqual([]);
});

test.each([[['gold']], [['gate']]])('with only %s left, a monster leaves the map until its content is back', (ids) => {
  const game = lair();
  const hunter = game.march('a1', [2, 5], 'occupy', [5, 5]);
  activate(game, ids);
  game.run(700);
  expect([game.state(hunter), game.site(5, 5), game.events('deliver')]).toEqual(['disbanded', undefined, []]);
  expect(refusal(() => game.march('a1', [4, 5], 'occupy', [5, 5]))).toBe('invalid_order');
  activate(game, ['gold', 'gate']);
  expect(game.site(5, 5)).toMatchObject({ encounterId: 'gate' });
});

test('a node follows a renamed currency and guard, and keeps its numbers while its content lasts', () => {
  const game = new Game();
  const id = game.node(5, 5, { encounterId: 'guards' });
  const mine = { id: 'mine', currency: 'coin', amount: 7, perSecond: 1, guardEncounterId: 'watch', density: 0 };
  activate(game, ['gold', 'guards', 'coin', 'watch'], { nodes: [mine] });
  expect(game.row(id)).toMatchObject({ currency: 'gold', amount: 100, encounterId: 'guards' });
  activate(game, ['coin', 'watch'], { nodes: [mine] });
  expect(game.row(id)).toMatchObject({ currency: 'coin', amount: 7, encounterId: 'watch' });
});
