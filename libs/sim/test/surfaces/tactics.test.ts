import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { board, free, tactics } from '../support/board.js';

const abilities = tactics.elements.map(({ id }) =>
  free(`drop-${id}`, [{ type: 'element', elementId: id }], { activation: 'ground' }),
);
const a = [{ abilityIds: abilities.map(({ id }) => id), attributes: { move_speed: 10 } }];

function dropping(rows, element, x, y) {
  const fight = board(rows, { abilities, a });
  expect(fight.cast(0, `drop-${element}`, { x, y })).toBeUndefined();
  return fight;
}

test('fire runs through connected oil, but not through a wall, and burns out to smoke in three rounds', () => {
  const fight = dropping(['a.%%#%', '...%#%', 'b.%.#%'], 'fire', 2, 0);
  expect(fight.picture()).toEqual(['..ff#o', '...f#o', '..f.#o']);
  fight.pass(5);
  expect(fight.picture('cloud')[0]).toBe('....#.');
  fight.pass();
  expect([fight.picture()[0], fight.picture('cloud')[0]]).toEqual(['....#o', '..ss#.']);
  fight.pass(4);
  expect(fight.picture('cloud')[0]).toBe('....#.');
});

test('an explosion burns and breaks within one step, and blasts within two', () => {
  const fight = dropping(['a..!.bb', '...+...', '...+...'], 'fire', 3, 0);
  expect(fight.picture()).toEqual(['..f.f..', '..fff..', '.......']);
  expect(fight.health(0, 1, 2)).toEqual([100, 97, 100]);
  expect(fight.events('death').map(({ unit }) => unit)).toEqual([3]);
});

test('a shock runs through connected water', () => {
  const fight = board(['a~~~b.~b'], { abilities, a });
  fight.pass();
  fight.move(1, 3, 0);
  fight.move(2, 6, 0);
  fight.pass();
  fight.cast(0, 'drop-electricity', { x: 1, y: 0 });
  expect(fight.health(0, 1, 2)).toEqual([100, 97, 100]);
});

test('a chain over the largest grid of oil and poison ends, with each cell once', () => {
  const random = seedrandom('chain');
  const rows = Array.from({ length: 64 }, () =>
    Array.from({ length: 64 }, () => (random() < 0.5 ? '%' : '!')).join(''),
  );
  rows[0] = `a!${rows[0].slice(2, -1)}b`;
  const fight = dropping(rows, 'fire', 1, 0);
  const { surfaces } = fight.live.view('a');
  const cells = fight.events('explosion').map(({ x, y }) => `${x} ${y}`);
  expect(cells.length).toBeGreaterThan(1500);
  expect(new Set(cells).size).toBe(cells.length);
  expect(surfaces.filter(({ id }) => id === 'fire').length + cells.length).toBeGreaterThan(3900);
});

test.each([
  ['~', ['wet'], 100],
  ['f', ['burning'], 97],
  ['~f', ['burning'], 97],
  ['f~', ['warm'], 97],
  ['i', ['chilled'], 100],
  ['f~i', ['warm'], 97],
  ['i~', ['frozen'], 100],
  ['!', ['poisoned'], 100],
  ['F', ['burning', 'cursed'], 97],
  ['Wf', ['burning', 'magic-armor'], 100],
  ['%', ['oiled'], 100],
  ['%.', [], 100],
  ['ss', ['shrouded'], 100],
  ['s.', [], 100],
])('walking over %s leaves %j and %d health', (cells, effects, health) => {
  const fight = board([`a${cells}#b`], { abilities, a });
  fight.move(0, cells.length, 0);
  expect([fight.unit(0).x, fight.effects(0), fight.health(0)]).toEqual([cells.length, effects, [health]]);
});

test('fire costs a step, and burns for three turns; magic armor stops that too', () => {
  const walk = (cells) => {
    const fight = board([`a${cells}#b`]);
    fight.move(0, 3, 0);
    const left = fight.pool(0, 'move_points');
    fight.pass(4);
    const [soon] = fight.health(0);
    fight.pass(6);
    return [left, soon, ...fight.health(0)];
  };
  expect(walk('.f.')).toEqual([0, 91, 88]);
  expect(walk('Wf.').slice(0, 2)).toEqual([0, 100]);
});

test('what lasts only on a cell ends when the cloud does', () => {
  const fight = board(['as#b']);
  fight.move(0, 1, 0);
  fight.pass(3);
  expect(fight.effects(0)).toEqual(['shrouded']);
  fight.pass();
  expect(fight.effects(0)).toEqual([]);
});
