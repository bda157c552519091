import fc from 'fast-check';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { STARTER_PACK } from '#content';
import { compileRules, freezeInput, openLive, runBattle } from '#sim';
import { refusalOf } from './support/board.js';
import { sampleOf, teamsOf } from './support/teams.js';
import { readPack } from '../../../test/support/packs.js';

async function packOf(name) {
  const { pack } = await readPack(`${STARTER_PACK}/../${name}`);
  const rules = compileRules(pack);
  const grids = [undefined, ...pack.grids.map(({ id }) => id)];
  const pairs = sampleOf(fc.tuple(teamsOf(pack, 4), teamsOf(pack, 4)), 8);
  const inputs = pairs.map((teams, n) =>
    freezeInput(rules, { teams, clock: 'tactics', gridId: grids[n % grids.length] }),
  );
  return { name, rules, pairs, inputs };
}
const packs = [await packOf('starter'), await packOf('tactics')];
const [starter] = packs;

function anyLegalCommand(live, random) {
  const anyOf = (list) => list[Math.floor(random() * list.length)];
  const { type, unit, abilityId, targets, cells } = anyOf(live.legalActions(live.activeSide).slice(0, -1));
  const { x, y, target } = anyOf([...cells, ...targets.map((target) => ({ target }))]) ?? {};
  return { type, unit, abilityId, target, x, y, turn: live.turn };
}

test.each(packs)('the AI plays a live battle of the $name pack as runBattle does', ({ rules, inputs }) => {
  for (const input of inputs) {
    const live = openLive(rules, input, 's');
    while (!live.winner) live.playAiTurn();
    expect(live.result().hash).toBe(runBattle(rules, input, 's').hash);
  }
});

test('a player who hands every turn to the AI gets the battle that runBattle fights', () => {
  const { rules, inputs } = packs[1];
  const live = openLive(rules, inputs[0], 's');
  expect(refusalOf(live, live.activeSide === 'a' ? 'b' : 'a', { type: 'auto_turn' })).toBe('turn');
  while (!live.winner) live.apply(live.activeSide, { type: 'auto_turn', turn: live.turn });
  expect(live.result().hash).toBe(runBattle(rules, inputs[0], 's').hash);
});

test.each(packs)('in the $name pack, legal commands pass, and they alone decide the battle', ({ rules, inputs }) => {
  const random = seedrandom('live');
  for (const input of inputs) {
    const live = openLive(rules, input, 'the-seed');
    const commands = [];
    while (!live.winner && commands.length < 120) {
      const side = live.activeSide;
      const unit = Math.floor(random() * 12);
      // Looking and being refused must leave no trace.
      expect(refusalOf(live, side, { type: 'attack', unit, target: unit })).toBeDefined();
      commands.push([side, JSON.parse(JSON.stringify(anyLegalCommand(live, random)))]);
      live.apply(...commands.at(-1));
      const bodies = live.view(side).units.filter(({ alive, object }) => alive && !object);
      expect(new Set(bodies.map(({ x, y }) => `${x} ${y}`)).size).toBe(bodies.length);
    }
    const again = openLive(rules, input, 'the-seed');
    for (const command of commands) again.apply(...command);
    for (const battle of [live, again]) while (!battle.winner) battle.playAiTurn();
    expect(again.result().hash).toBe(live.result().hash);
    expect(JSON.stringify(again.eventsSince('a', 9))).toBe(JSON.stringify(live.eventsSince('a', 9)));
    expect(JSON.stringify([live.view('a'), live.eventsSince('a')])).not.toContain('the-seed');
  }
});

test('a real-time battle that is only watched ends as runBattle does', () => {
  const input = freezeInput(starter.rules, { teams: starter.pairs[0] });
  const live = openLive(starter.rules, input, 's');
  while (!live.winner) {
    live.legalActions('a');
    live.step();
  }
  expect(live.result().hash).toBe(runBattle(starter.rules, input, 's').hash);
  expect(refusalOf(live, 'a', { type: 'surrender' })).toBe('over');
});

test('in real time a player casts spells and surrenders', () => {
  const units = [{ relicId: 'tower-shield' }];
  const teams = [{ guildmasterId: 'marshal-oda', manualSpells: true, units }, { units }];
  const live = openLive(starter.rules, freezeInput(starter.rules, { teams }), 's');
  while (live.now < 200) live.step();
  const { cursor } = live.view('a');
  const rally = { type: 'spell', abilityId: 'rally' };
  expect(live.legalActions('a').map(({ type, abilityId }) => abilityId ?? type)).toEqual(['rally', 'surrender']);
  expect(refusalOf(live, 'b', rally)).toBe('unknown_spell');
  expect(refusalOf(live, 'a', { type: 'end_turn' })).toBe('clock');
  live.apply('a', rally);
  expect(refusalOf(live, 'a', rally)).toBe('cooldown');
  live.step();
  expect(live.eventsSince('a', cursor).events).toContainEqual(expect.objectContaining({ tick: 201, ability: 'rally' }));
  live.apply('a', { type: 'surrender' });
  expect(live.result().winner).toBe('b');
});

test('in real time a hidden unit is withheld until it is revealed, with its place and speed', () => {
  const teams = [
    { units: [{ relicId: 'barn-door', x: 8 }] },
    { units: [{ relicId: 'night-dagger', x: 8 }, { relicId: 'barn-door' }] },
  ];
  const live = openLive(starter.rules, freezeInput(starter.rules, { teams }), 's');
  expect([live.view('a').units.length, live.view('b').units.length]).toEqual([2, 3]);
  while (live.view('a').units.length < 3) live.step();
  const [first, second] = live.eventsSince('a').events.filter(({ unit }) => unit === 1);
  expect([first, second]).toMatchObject([
    { type: 'reveal', tick: live.now },
    { type: 'move', x: first.state.x },
  ]);
});
