import { describe, expect, test } from 'vitest';
import {
  apply,
  arena,
  CLOCKS,
  effectsOn,
  fought,
  modify,
  once,
  rulesWith,
  striker,
  triggered,
} from '../support/arena.js';

const burn = (id, duration, perSecond, more = {}) => ({
  id,
  polarity: 'negative',
  duration,
  components: [{ type: 'damage_over_time', perSecond }],
  ...more,
});
const atStart = (id, actions) => triggered(id, 'battle_start', actions);
const onEnemy = (effectId, more) => apply(effectId, { to: { side: 'enemies' }, ...more });

describe.each(CLOCKS)('in %s', (clock) => {
  test.each([
    [0.9, 1, 90],
    [2.5, 1, 250],
    [5, 0.9, 450],
  ])('100 a second for %d s, with its duration ×%d, deals %d', (seconds, debuff_duration_received, total) => {
    const { taken } = fought(clock, 8, {
      effects: [burn('burn', seconds, 100)],
      abilities: [once('cast', [apply('burn')])],
      a: [{ abilityIds: ['cast'] }],
      b: [{ attributes: { debuff_duration_received } }],
    });
    expect(taken[1]).toBeCloseTo(total);
  });

  test.each([
    ['a weak copy within a strong one', [100, 0, 10], [1, 1.5, 1], 1000],
    ['a weak copy that outlasts a strong one', [100, 0, 2.5], [10, 1, 5], 250 + 35],
    ['a strong copy within a weak one', [10, 0, 10], [100, 1.5, 2], 200 + 80],
  ])('of %s, the stronger counts for its own time', (_, first, second, total) => {
    const caster = ([ability_power], slot) => ({ y: slot, attributes: { ability_power }, passiveIds: [`fuse${slot}`] });
    const fuse = ([, delay, duration], slot) => ({
      id: `fuse${slot}`,
      duration: delay + 1,
      components: [{ type: 'on_expire', actions: [onEnemy('burn', { duration })] }],
    });
    const { taken } = fought(clock, 14, {
      effects: [burn('burn', 1, 'self.ability_power'), ...[first, second].map(fuse)],
      a: [first, second].map(caster),
      b: [{ attributes: { max_health: 5000 } }],
    });
    expect(taken[2]).toBeCloseTo(total);
  });

  test('a formula that reads stacks is not multiplied by them again', () => {
    const pulse = { type: 'periodic', actions: [{ type: 'damage', amount: '10 * stacks' }] };
    const effect = burn('burn', 2, '10 * stacks', { stacking: 'stack' });
    const { hits } = fought(clock, 5, {
      effects: [{ ...effect, components: [...effect.components, pulse] }],
      abilities: [once('cast', [apply('burn', { stacks: 3 })])],
      a: [{ abilityIds: ['cast'] }],
    });
    expect(hits('burn')).toEqual([30, 30, 30, 30]);
  });

  test('stacks that land together are all counted', () => {
    const zone = { shape: 'circle', radius: 99, around: 'self', affects: 'allies' };
    const { hits } = fought(clock, 3, {
      effects: [{ id: 'band', stacking: 'stack', components: [modify({ attack_damage: 'stacks >= 4 ? 25 : 0' })] }],
      abilities: [{ ...atStart('muster', [apply('band', { to: 'impact' })]), zone }],
      a: [0, 1, 2, 3].map((y) => striker(100, { y, abilityIds: ['muster'] })),
    });
    expect(hits('a0')[0]).toBe(125);
  });

  test('an effect does not see itself', () => {
    const { hits } = fought(clock, 9, {
      effects: [{ id: 'buff', duration: 3, components: [modify({ attack_damage: 'self.attack_damage * 0.5' })] }],
      abilities: [triggered('cast', 'attack', [apply('buff', { to: 'self' })])],
      a: [striker(100, { abilityIds: ['cast'] })],
    });
    expect(hits('a0').slice(0, 6)).toEqual([150, 150, 150, 150, 150, 150]);
  });

  test.each([[['hardy', 'titan']], [['titan', 'hardy']]])(
    'the order of the passives %s does not matter',
    (passiveIds) => {
      const { hits, events } = fought(clock, 3, {
        effects: [
          { id: 'hardy', components: [modify({ max_health: 1000 })] },
          { id: 'titan', components: [modify({ attack_damage: 'self.max_health * 0.1' })] },
          { id: 'ward', components: [{ type: 'shield', amount: 'self.max_health * 0.1' }] },
        ],
        a: [striker(0, { passiveIds: ['ward', ...passiveIds] })],
      });
      expect(hits('a0')[0]).toBe(200);
      expect(events('shield').reduce((sum, { amount }) => sum + amount, 0)).toBe(200);
    },
  );

  test('a passive follows what it reads', () => {
    const { hits } = fought(clock, 3, {
      effects: [{ id: 'rage', components: [modify({ attack_damage: 'self.missing_health / 10' })] }],
      abilities: [triggered('bleed', 'attack_hit', [{ type: 'damage', to: 'self', raw: true, amount: 150 }])],
      a: [striker(50, { passiveIds: ['rage'], abilityIds: ['bleed'] })],
    });
    expect(hits('a0').slice(0, 2)).toEqual([50, 65]);
  });

  test.each([
    ['10 * self.allies', [20, 10]],
    ['time < 2.5 ? 20 : 10', [20, 10]],
  ])('a passive of %s follows the battle', (attack_damage, expected) => {
    const { hits } = fought(clock, 8, {
      effects: [{ id: 'crowd', components: [modify({ attack_damage })] }],
      abilities: [once('smite', [{ type: 'kill' }], { warmup: 2.5 })],
      a: [striker(0, { x: 6, passiveIds: ['crowd'] }), {}],
      b: [{ abilityIds: ['smite'] }],
    });
    expect([...new Set(hits('a0'))]).toEqual(expected);
  });

  test.each([1, 0.5])('max health gained as the battle starts keeps a share of %d', (startingHealth) => {
    const { events } = fought(clock, 1, {
      effects: [{ id: 'big', components: [modify({ max_health: 500 })] }],
      abilities: [atStart('grow', [apply('big', { to: 'self' })])],
      a: [{ abilityIds: ['grow'], spec: { startingHealth } }],
    });
    expect(events('health').at(-1)).toMatchObject({ unit: 0, health: 1500 * startingHealth });
  });

  test.each(['3 - distance', '-1 + 0 * distance'])('a duration of %s lands nothing', (duration) => {
    const { events } = fought(clock, 3, {
      effects: [{ id: 'stun', duration, components: [{ type: 'control' }] }],
      abilities: [once('cast', [apply('stun'), apply('stun', { duration })])],
      a: [{ x: 4, abilityIds: ['cast'] }],
    });
    expect([events('cast').length, events('effect')]).toEqual([1, []]);
  });
});

test('values that read stacks follow a stack that is spent, and a shield and a duration read them too', () => {
  const fight = arena({
    effects: [
      { id: 'edge', stacking: 'stack', components: [{ type: 'empower' }, modify({ magic_armor: 'stacks * stacks' })] },
      {
        id: 'ward',
        stacking: 'stack_and_refresh',
        duration: 'stacks',
        components: [{ type: 'shield', amount: '10 * stacks' }],
      },
    ],
    abilities: [
      atStart('hone', [apply('edge', { to: 'self', stacks: 3 }), apply('ward', { to: 'self' })]),
      once('more', [apply('ward', { to: 'self', stacks: 'self.enemies * 2' })]),
    ],
    a: [striker(1, { abilityIds: ['hone', 'more'] })],
  });
  const [unit] = fight.a;
  expect(fight.stat(unit, 'magic_armor')).toBe(9);
  fight.until(1);
  expect(fight.stat(unit, 'magic_armor')).toBe(4);
  expect(unit.effects.at(-1)).toMatchObject({ stacks: 3, shield: 30, endsAt: 91 });
});

test('a weaker stack adds to the count, and leaves the stronger numbers', () => {
  const fight = arena({
    effects: [{ id: 'crack', stacking: 'stack', components: [modify({ magic_armor: '-self.ability_power' })] }],
    abilities: [once('cast', [apply('crack')])],
    a: [20, 1].map((ability_power, y) => ({ y, attributes: { ability_power }, abilityIds: ['cast'] })),
  }).until(5);
  expect(fight.stat(fight.b[0], 'magic_armor')).toBe(-40);
});

test('an effect that is not a passive keeps its numbers, and less than one stack is none', () => {
  const fight = arena({
    effects: [{ id: 'rage', components: [modify({ magic_armor: 'self.missing_health + 1' })] }, { id: 'none' }],
    abilities: [atStart('cast', [apply('rage', { to: 'self' }), apply('none', { to: 'self', stacks: 'time + 0.9' })])],
    a: [{ abilityIds: ['cast'] }],
    b: [striker(100)],
  }).until(40);
  expect([fight.stat(fight.a[0], 'magic_armor'), effectsOn(fight.a[0])]).toEqual([1, ['rage']]);
});

test('passives that one unit can hold are refused if they read each other', () => {
  const effects = [
    { id: 'might', components: [modify({ attack_damage: 'self.ability_power' })] },
    { id: 'wit', components: [modify({ ability_power: 'self.attack_damage' })] },
  ];
  const relics = [
    { id: 'sword', passiveIds: ['might'] },
    { id: 'book', passiveIds: ['wit'] },
  ];
  expect(() => rulesWith({ effects, relics })).not.toThrow();
  expect(() => rulesWith({ effects, relics, items: [{ id: 'ring', passiveIds: ['wit'] }] })).toThrow(
    'These passives read each other in a cycle: wit (ability_power) → might (attack_damage) → wit (ability_power).',
  );
});
