import { expect, test } from 'vitest';
import { worldSettings } from '#content';
import { followRelease, xOf, yOf } from '../src/index.js';
import { Game, refusal } from './game.js';

/** The test's field has about 2,350 open tiles, so a density of 17 gives 4 sites. */
const dragons = (fields = {}) => ({ id: 'dragon', encounterId: 'gate', loot: { gold: 1000 }, density: 17, ...fields });
const mines = (fields = {}) => ({ id: 'mine', currency: 'gold', amount: 100, perSecond: 1, density: 4, ...fields });

/** Makes a release live that has these settings, and lacks some ids. A team's relic is named for its encounter. */
function activate({ world }, settings, lacks = []) {
  world.environment = {
    ...world.environment,
    settings: worldSettings.parse({ secondsPerTile: 1, ...settings }),
    team: (id) => (lacks.includes(id) ? undefined : { units: [{ relicId: id }] }),
    defines: (asset) => !lacks.includes(asset),
  };
  followRelease(world, 'field');
}

const rows = ({ world }, kind) => [...world.table.rows.values()].filter((row) => row.kind === kind);
const onMap = (game, kind) => rows(game, kind).filter(({ tile }) => game.world.siteAt(tile));
const point = ({ tile }): [number, number] => [xOf(tile), yOf(tile)];

test('new kinds appear on an existing world, follow their density, and leave without piling up rows', () => {
  const game = new Game();
  activate(game, { monsters: [dragons()], nodes: [mines()] });
  expect([onMap(game, 'monster').length, onMap(game, 'node').length]).toEqual([4, 1]);
  activate(game, { monsters: [dragons({ density: 34 })] });
  expect([onMap(game, 'monster').length, onMap(game, 'node').length]).toEqual([8, 0]);
  activate(game, { monsters: [dragons({ density: 8 })] });
  expect(onMap(game, 'monster')).toHaveLength(2);
  for (const id of ['ghoul', 'wisp']) {
    activate(game, {});
    expect(onMap(game, 'monster')).toEqual([]);
    activate(game, { monsters: [dragons({ id })] });
    expect(onMap(game, 'monster').map(({ name }) => name)).toEqual([id, id, id, id]);
  }
  expect(rows(game, 'monster')).toHaveLength(8);
});

test('the same release again changes nothing', () => {
  const settings = { monsters: [dragons()], nodes: [mines()] };
  const game = new Game(settings);
  const { length } = game.world.changes;
  activate(game, settings);
  expect(game.world.changes).toHaveLength(length);
});

test('a monster takes a new encounter and new loot', () => {
  const game = new Game({ monsters: [dragons()] });
  activate(game, { monsters: [dragons({ encounterId: 'portal', loot: { gold: 7 } })] });
  const [monster] = onMap(game, 'monster');
  game.march('a1', point(monster), 'occupy', point(monster));
  game.run(60);
  expect(game.events('fight').map(({ teams }) => teams[1].units)).toEqual([[{ relicId: 'portal' }]]);
  expect(monster.loot).toEqual({ gold: 7 });
});

test('a march on its way to a monster that leaves goes home with nothing', () => {
  const game = new Game({ monsters: [dragons()] });
  const lair = point(onMap(game, 'monster').find(({ tile }) => xOf(tile) < 40));
  const hunter = game.march('a1', [2, 5], 'occupy', lair);
  activate(game, {});
  game.run(700);
  expect([game.state(hunter), game.site(...lair), game.events('deliver')]).toEqual(['disbanded', undefined, []]);
  expect(refusal(() => game.march('a1', [4, 5], 'occupy', lair))).toBe('invalid_order');
});

test('an idle node takes new numbers at once, less what was gathered', () => {
  const game = new Game();
  const id = game.node(5, 5, { amount: 70 });
  activate(game, { nodes: [mines({ amount: 200, currency: 'coin', guardEncounterId: 'watch' })] });
  expect(game.row(id)).toMatchObject({ currency: 'coin', amount: 170, fullAmount: 200, encounterId: 'watch' });
});

test('a node in use pays by its old numbers, and takes the new ones when it respawns', () => {
  const game = new Game();
  const id = game.node(5, 5);
  game.march('a1', [5, 5], 'gather', [5, 5]);
  activate(game, { nodes: [mines({ amount: 900, currency: 'coin' })] });
  game.run(800);
  expect(game.events('deliver').map(({ load }) => load)).toEqual([{ gold: 100 }]);
  expect(game.row(id)).toMatchObject({ currency: 'coin', amount: 900 });
});

test('a node in use whose currency is gone changes at once', () => {
  const game = new Game();
  const id = game.node(5, 5);
  game.march('a1', [2, 5], 'gather', [5, 5]);
  activate(game, { nodes: [mines({ currency: 'coin' })] }, ['gold']);
  expect(game.row(id)).toMatchObject({ currency: 'coin' });
});
