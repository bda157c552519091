import { expect, test } from 'vitest';
import { compileRules, decodeLog, encodeLog, freezeInput, openLive, runBattle } from '#sim';
import { board, free, refusalOf, tactics } from '../support/board.js';

const rules = compileRules(tactics);
const shoot = (fight, unit, target) => fight.cast(unit, 'ranged-attack', { target });

test('a unit walks as far as its move points go, round walls and bodies, and cuts no corner', () => {
  const fight = board(['a#...', '.#...', '..a.b']);
  const { cells } = fight.live.legalActions('a').find(({ type }) => type === 'move');
  expect(cells.map(({ x, y, steps }) => `${x},${y}:${steps}`)).toEqual(['0,1:1', '0,2:2', '1,2:3']);
  expect([fight.move(0, 2, 0), fight.move(0, 1, 0), fight.move(0, -1, 0), fight.move(0, 0.5, 1)]).toEqual(
    Array(4).fill('path'),
  );
  expect(fight.move(0, 1, 2)).toBeUndefined();
  expect([fight.events('step').length, fight.pool(0, 'move_points')]).toEqual([3, 1]);
  fight.pass(2);
  expect(fight.pool(0, 'move_points')).toBe(4);
});

test.each([
  ['a wall', ['a.#.b'], 'sight'],
  ['a shut door', ['a.+.b'], 'sight'],
  ['smoke', ['a.k.b'], 'sight'],
  ['two walls that meet at a corner', ['a#.', '#..', '..b'], 'sight'],
  ['one corner', ['a#.', '...', '..b'], undefined],
  ['a barrel', ['a.o.b'], undefined],
  ['eight cells', ['a........b'], 'range'],
])('a shot past %s is the same from both ends', (_, rows, check) => {
  const fight = board(rows);
  expect(shoot(fight, 0, 1)).toBe(check);
  fight.pass();
  expect(shoot(fight, 1, 0)).toBe(check);
});

test('a door opens from beside it, and does not close on anyone', () => {
  const fight = board(['a.+.b']);
  const door = { type: 'door', unit: 0, target: 2 };
  expect([fight.order(door), fight.move(0, 3, 0)]).toEqual(['range', 'path']);
  expect([fight.move(0, 1, 0), fight.order(door), shoot(fight, 0, 1), fight.move(0, 2, 0)]).toEqual(
    Array(4).fill(undefined),
  );
  expect(fight.order(door)).toBe('blocked');
});

test('the AI opens doors, and keeps off fire that it can walk round', () => {
  const fight = board(['...#...', 'af.+..b', '...#...'], { a: [{ like: 'venom-gland', abilityIds: [] }] });
  fight.live.playAiTurn();
  expect([fight.events('door').length, fight.health(0), fight.unit(0).x]).toEqual([1, [100], 4]);
});

test('cover and aim decide how often a shot hits', () => {
  const hits = (rows) => {
    const probe = {
      ...tactics.abilities.find(({ id }) => id === 'ranged-attack'),
      id: 'probe',
      costs: { action_points: 0 },
    };
    const fight = board(rows, {
      abilities: [probe],
      a: [{ abilityIds: ['probe'], attributes: { aim: 60, attack_damage: 0.1 } }],
    });
    for (let shot = 0; shot < 400; shot++) {
      fight.cast(0, 'probe', { target: 1 });
      if (shot % 100 === 99) fight.pass(2);
    }
    expect(fight.events('miss').length + fight.events('damage').length).toBe(400);
    return fight.events('damage').length / 400;
  };
  expect(hits(['a...b'])).toBeCloseTo(0.6, 1);
  expect(hits(['a..ob'])).toBeCloseTo(0.35, 1);
});

test('a refusal names its check, and changes nothing', () => {
  const fight = board(['a..b'], { teamA: { guildmasterId: 'commander' } });
  const { live } = fight;
  fight.move(0, 1, 0);
  const before = JSON.stringify([live.view('a'), live.eventsSince('a')]);
  const refusals = [
    ['turn', 'b', { type: 'end_turn' }],
    ['stale', 'a', { type: 'end_turn', turn: 0 }],
    ['unit', 'a', { type: 'move', unit: 1, x: 2, y: 0 }],
    ['unit', 'a', { type: 'move', unit: 2, x: 2, y: 0 }],
    ['unit', 'a', { type: 'move', unit: 99, x: 2, y: 0 }],
    ['no_attack', 'a', { type: 'attack', unit: 0, target: 1 }],
    ['unknown_ability', 'a', { type: 'ability', unit: 0, abilityId: 'overwatch-shot', target: 1 }],
    ['unknown_spell', 'a', { type: 'spell', abilityId: 'reload' }],
    ['target', 'a', { type: 'ability', unit: 0, abilityId: 'ranged-attack', target: 0 }],
    ['target', 'a', { type: 'spell', abilityId: 'monsoon', x: 9, y: 9 }],
    ['command', 'a', { type: 'dance' }],
  ];
  expect(refusals.map(([, side, command]) => refusalOf(live, side, command))).toEqual(refusals.map(([check]) => check));
  expect(JSON.stringify([live.view('a'), live.eventsSince('a')])).toBe(before);
});

test('a free ability cannot make a turn endless, for a player or the AI', () => {
  const fight = board(['a.b'], {
    abilities: [free('poke', [{ type: 'damage', amount: 0 }], { kind: 'attack' })],
    a: [{ abilityIds: ['poke'] }],
  });
  const checks = Array.from({ length: 101 }, () => fight.cast(0, 'poke'));
  expect(checks.slice(99)).toEqual([undefined, 'too_many_commands']);
  fight.live.playAiTurn();
  expect(fight.live.activeSide).toBe('b');
});

test('a throw ends before a wall or a body, and a teleport finds a free cell', () => {
  const abilities = [
    free('shove', [{ type: 'displace', direction: 'away', distance: 9 }]),
    free('blink', [{ type: 'teleport' }]),
  ];
  const fight = board(['ab..#.'], { abilities, a: [{ abilityIds: ['shove', 'blink'] }] });
  fight.cast(0, 'shove');
  fight.cast(0, 'blink');
  expect([fight.unit(0).x, fight.unit(1).x]).toEqual([2, 3]);
});

test('a lineup keeps its shape on the start cells, and the seed decides who begins', () => {
  const team = {
    units: [
      { relicId: 'rifle', x: 1, y: -2 },
      { relicId: 'rifle', x: 8, y: 0 },
    ],
  };
  const input = freezeInput(rules, { teams: [team, team], clock: 'tactics' });
  const cells = input.teams.flatMap(({ units }) => units.map(({ cell }) => [cell.x, cell.y]));
  expect(cells).toEqual([
    [1, 2],
    [0, 4],
    [16, 2],
    [17, 4],
  ]);
  const firsts = Array.from({ length: 20 }, (_, seed) => openLive(rules, input, String(seed)).activeSide);
  expect(new Set(firsts)).toEqual(new Set(['a', 'b']));
  const { grid, units } = decodeLog(encodeLog(runBattle(rules, input, '1').log));
  expect(grid).toMatchObject({ id: 'crossing', width: 18, height: 9 });
  expect(units.at(-1)).toEqual({ team: 'neutral', relicId: 'barrel', object: true });
});

test('teams that do not fit are refused', () => {
  const crowd = { units: Array(100).fill({ relicId: 'rifle' }) };
  expect(() => freezeInput(rules, { teams: [crowd, crowd], gridId: 'depot' })).toThrow('too few cells');
  const walled = { units: [{ relicId: 'rifle', cell: { x: 8, y: 0 } }] };
  expect(() => freezeInput(rules, { teams: [walled, crowd], gridId: 'depot' })).toThrow('(8, 0) is no free cell');
});

test('teams that never meet draw', () => {
  const { live } = board(['a#b']);
  while (!live.winner) live.playAiTurn();
  expect([live.winner, live.now]).toEqual(['draw', 40 * 30]);
});

test('a unit of size 0 fills its cell like any other', () => {
  const attack = (size) => {
    // This is the greatest distance at which the shot is in range.
    return shoot(board(['a.......b'], { a: [{ attributes: { size } }], b: [{ attributes: { size } }] }), 0, 1);
  };
  expect([attack(0), attack(0.8)]).toEqual([undefined, undefined]);
});
