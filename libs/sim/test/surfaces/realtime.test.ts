import { expect, test } from 'vitest';
import { compileRules, decodeLog, encodeLog, freezeInput, runBattle } from '#sim';
import { arena, effectsOn, once, starter, starterEffects, striker, ticksOf } from '../support/arena.js';

const { elements, surfaces } = starter;
const ground = { effects: starterEffects, elements, surfaces, settings: { explosion: starter.settings.explosion } };
const drop = (elementId, warmup, radius) =>
  once(elementId, [{ type: 'element', to: 'impact', elementId }], {
    activation: 'ground',
    warmup,
    zone: { shape: 'circle', radius },
  });
const dropping = (abilities, more) =>
  arena({ ...ground, abilities, a: [{ x: 8, abilityIds: abilities.map(({ id }) => id) }], ...more });

test.each([
  ['tinkers-lantern', 'realtime', ['oil', 'fire'], 'burning'],
  ['tinkers-lantern', 'tactics', ['oil', 'fire'], 'burning'],
  ['winter-ewer', 'realtime', ['water', 'ice'], 'frozen'],
  ['winter-ewer', 'tactics', ['water', 'ice'], 'frozen'],
])('the AI combines the elements of %s under the %s clock', (relicId, clock, laid, effect) => {
  const rules = compileRules(starter);
  const teams = [
    { units: [{ relicId }, { relicId: 'barn-door' }] },
    { units: [{ relicId: 'barn-door' }, { relicId: 'poachers-sling' }] },
  ];
  const { log, report } = runBattle(rules, freezeInput(rules, { teams, clock }), '1');
  const seen = decodeLog(encodeLog(log)).events.flatMap((event) => event.surface || []);
  expect([...new Set(seen)]).toEqual(laid);
  expect(report.slice(2).some(({ effectsReceived }) => effectsReceived[effect] > 0)).toBe(true);
});

test('fire touches whoever stands in it each round, and its smoke hides them until it clears', () => {
  const fight = dropping([drop('fire', 0, 2)], { b: [striker(1, { y: 0 })] }).until(330);
  expect(ticksOf(fight.events('damage').filter(({ cause }) => cause === 'fire'))).toEqual([1, 60, 120, 180]);
  expect(ticksOf(fight.events('attack').filter(({ unit, tick }) => unit === 1 && tick > 185))).toEqual([304]);
});

test('oil slows only those inside it', () => {
  const fight = dropping([drop('oil', 0, 1)], { b: [{ attributes: { move_speed: 2 } }] });
  expect(effectsOn(fight.until(3).b[0])).toEqual(['oiled']);
  expect(effectsOn(fight.until(90).b[0])).toEqual([]);
});

test('a chain over a whole arena of poison ends in its tick, and blasts each unit once', () => {
  const fight = dropping([drop('poison', 0, 50), drop('fire', 1, 0)]).until(40);
  expect(ticksOf(fight.events('explosion'))).toEqual(Array(21 * 15).fill(31));
  expect(fight.events('damage').filter(({ cause }) => cause === 'explosion')).toHaveLength(2);
});

test('rounds pass in real time too', () => {
  const bell = { id: 'bell', activation: 'triggered', trigger: 'turn_start', actions: [{ type: 'heal', amount: 1 }] };
  const fight = arena({ abilities: [bell], a: [{ abilityIds: ['bell'] }] }).until(130);
  expect(ticksOf(fight.events('cast'))).toEqual([0, 60, 120]);
});
