import { expect, test } from 'vitest';
import { compileRules, freezeInput, historyOf, runBattle } from '#sim';
import { board, tactics } from '../support/board.js';

test('a ranged attack costs an action and a round of ammunition, and a reload fills the magazine', () => {
  const fight = board(['a..b'], {
    a: [{ attributes: { magazine_capacity: 1 }, spec: { itemIds: ['drum-magazine'] } }],
  });
  const shoot = () => fight.cast(0, 'ranged-attack', { target: 1 });
  expect([fight.cast(0, 'reload-weapon'), shoot(), shoot(), shoot()]).toEqual([
    'use_condition',
    undefined,
    undefined,
    'cost',
  ]);
  fight.pass(2);
  expect([shoot(), shoot(), fight.health(1), fight.pool(0, 'ammo')]).toEqual([undefined, 'cost', [88], 0]);
  fight.cast(0, 'reload-weapon');
  expect([fight.pool(0, 'ammo'), fight.pool(0, 'action_points')]).toEqual([3, 0]);
});

test('a grenade, from an item or a skill, hurts all around a spot but not behind a wall, once a battle', () => {
  const fight = board(['a...b#', 'a...b#', '....#b'], {
    a: [{ spec: { itemIds: ['grenade'] } }, { spec: { perkIds: ['grenadier'] } }],
  });
  fight.cast(0, 'throw-grenade', { x: 4, y: 1 });
  expect(fight.health(2, 3, 4)).toEqual([96, 96, 100]);
  expect(fight.cast(0, 'throw-grenade', { x: 3, y: 0 })).toBe('charges');
  fight.cast(1, 'throw-grenade', { x: 1, y: 1 });
  expect(fight.health(0, 1, 2)).toEqual([96, 96, 96]);
});

test('a rocket warms up, cannot follow a move, and hurts most whom it is aimed at', () => {
  const fight = board(['a......bb'], { a: [{ like: 'launcher' }] });
  const fire = () => fight.cast(0, 'fire-rocket', { x: 7, y: 0 });
  expect(fire()).toBe('warmup');
  fight.pass(2);
  fight.move(0, 1, 0);
  expect(fire()).toBe('use_condition');
  fight.pass(2);
  expect([fire(), fight.health(0, 1, 2)]).toEqual([undefined, [100, 91, 97]]);
});

test('the executioner needs a target under half its health, and then cools down for two rounds', () => {
  const b = [{ spec: { startingHealth: 0.5 } }, { spec: { startingHealth: 0.49 } }];
  const fight = board(['a.bb'], { a: [{ like: 'long-rifle' }], b });
  const execute = (target) => fight.cast(0, 'executioner', { target });
  expect([execute(1), execute(2), fight.health(2)]).toEqual(['target_condition', undefined, [39]]);
  fight.pass(2);
  expect(execute(2)).toBe('cooldown');
  fight.pass(2);
  expect(execute(2)).toBeUndefined();
});

test('HEAT ammunition doubles against robots alone', () => {
  const fight = board(['a.bb'], { a: [{ spec: { itemIds: ['heat-ammo'] } }], b: [{}, { tags: ['robot'] }] });
  for (const target of [1, 2]) fight.cast(0, 'ranged-attack', { target });
  expect(fight.health(1, 2)).toEqual([96, 92]);
});

test('a healing block lasts for one turn of its bearer', () => {
  const fight = board(['a.b'], { a: [{ like: 'long-rifle' }], b: [{ like: 'field-kit' }] });
  fight.cast(0, 'barbed-shot');
  fight.pass();
  expect([fight.cast(1, 'medkit'), fight.health(1)]).toEqual([undefined, [95]]);
  fight.pass(2);
  fight.cast(1, 'medkit');
  expect(fight.health(1)).toEqual([100]);
});

test('poison bites as three turns begin, and stays in the history afterwards', () => {
  const fight = board(['a..b'], { a: [{ like: 'venom-gland' }] });
  fight.cast(0, 'poison-spit');
  fight.pass();
  fight.move(1, 2, 0);
  fight.pass(10);
  expect([fight.health(1), fight.effects(1)]).toEqual([[91], []]);
  const history = historyOf(fight.live.eventsSince('a').events, 1);
  expect(history[0]).toMatchObject({ type: 'effect', effect: 'poisoned', source: 0, tick: 0 });
  expect(history.filter(({ type }) => type === 'damage').map(({ tick }) => tick)).toEqual([15, 45, 75]);
});

test('overwatch shoots once, at the first step that it sees', () => {
  const fight = board(['a#b', '.#.', '...'], { b: [{ attributes: { move_speed: 5 } }] });
  fight.cast(0, 'overwatch');
  fight.pass();
  fight.move(1, 0, 1);
  const types = fight.live
    .eventsSince('a')
    .events.flatMap(({ type }) => (['step', 'damage'].includes(type) ? type : []));
  expect(types).toEqual(['step', 'step', 'step', 'step', 'damage', 'step']);
  expect([fight.effects(0), fight.pool(0, 'ammo')]).toEqual([[], 3]);
});

test.each([
  ['shoots', (fight) => fight.cast(0, 'ranged-attack')],
  ['walks', (fight) => fight.move(0, 1, 0)],
  ['begins its next turn', (fight) => fight.pass(2)],
])('overwatch ends when its unit %s', (_, act) => {
  const fight = board(['a..b']);
  fight.cast(0, 'overwatch');
  expect(fight.effects(0)).toEqual(['on-overwatch']);
  act(fight);
  expect(fight.effects(0)).toEqual([]);
});

test('a martyr hurts friend and foe as it dies, and a shot barrel starts a fire', () => {
  const fight = board(['abb..o.'], { b: [{ spec: { perkIds: ['martyr'], startingHealth: 0.01 } }] });
  for (const target of [1, 3]) fight.cast(0, 'ranged-attack', { target });
  expect([fight.health(0, 1, 2), fight.picture()]).toEqual([[95, 0, 95], ['....fff']]);
});

test('the enemy learns nothing of a mine until it steps beside it', () => {
  const fight = board(['a......b'], { a: [{ like: 'field-kit' }] });
  const { live } = fight;
  const { cursor } = live.view('b');
  fight.cast(0, 'lay-mine', { x: 3, y: 0 });
  fight.move(0, 2, 0);
  fight.pass();
  expect(live.view('a').units[2]).toMatchObject({ relicId: 'mine', x: 3, team: 'a' });
  const seen = JSON.stringify([live.view('b'), live.eventsSince('b', cursor), live.legalActions('b')]);
  expect(seen).not.toMatch(/mine|buried|"unit":2/);
  expect(fight.cast(1, 'ranged-attack', { target: 2 })).toBe('target');
  fight.move(1, 4, 0);
  expect(fight.health(1)).toEqual([95]);
  expect(fight.events('reveal', 'b')).toMatchObject([{ unit: 2, state: { relicId: 'mine', x: 3, alive: false } }]);
});

test('a hidden unit leaves no trace, and is found by walking into it', () => {
  const fight = board(['a..b.b'], { b: [{ passiveIds: ['buried'] }] });
  fight.pass();
  fight.move(1, 2, 0);
  fight.cast(1, 'ranged-attack');
  fight.pass();
  expect(JSON.stringify([fight.live.view('a'), fight.live.eventsSince('a')])).not.toMatch(/"(unit|source|target)":1/);
  expect(fight.events('damage')).toMatchObject([{ unit: 0, source: -1 }]);
  expect([fight.move(0, 4, 0), fight.unit(0).x]).toEqual([undefined, 1]);
});

test('mind control lends an enemy for a turn, but no robot', () => {
  const fight = board(['a.bb'], { a: [{ like: 'psi-amp' }], b: [{}, { tags: ['robot'] }] });
  fight.pass(2);
  expect([2, 1].map((target) => fight.cast(0, 'mind-control', { target }))).toEqual(['target', undefined]);
  fight.pass();
  expect(fight.move(1, 1, 0)).toBe('unit');
  fight.pass();
  expect([fight.cast(1, 'ranged-attack', { target: 2 }), fight.health(2)]).toEqual([undefined, [96]]);
  fight.pass();
  expect([fight.unit(1).team, fight.move(1, 1, 0)]).toEqual(['b', undefined]);
});

test('mind control ends with the controller', () => {
  const fight = board(['aa.bb'], { a: [{ like: 'psi-amp', spec: { startingHealth: 0.01 } }] });
  fight.pass(2);
  fight.cast(0, 'mind-control', { target: 2 });
  fight.pass();
  fight.cast(3, 'ranged-attack', { target: 0 });
  expect(fight.events('side').map(({ team }) => team)).toEqual(['a', 'b']);
});

test.each(['tactics', 'realtime'])('under the %s clock, a new guild usually beats the patrol', (clock) => {
  const rules = compileRules(tactics);
  const [{ id, startingSet }] = tactics.guildmasters;
  const teams = [
    { guildmasterId: id, units: startingSet.vessels },
    tactics.encounters.find((it) => it.id === 'patrol').team,
  ];
  const input = freezeInput(rules, { teams, clock });
  const winners = Array.from({ length: 20 }, (_, seed) => runBattle(rules, input, String(seed)).winner);
  expect(winners.filter((winner) => winner === 'a').length).toBeGreaterThan(14);
});
