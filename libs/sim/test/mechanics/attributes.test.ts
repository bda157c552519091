import { expect, test } from 'vitest';
import { apply, arena, healthOf, once, striker } from '../support/arena.js';

test('relic, perks, items, artifacts and guildmaster layer as (base + flat) × (1 + percentAdd) × percentMult', () => {
  const { a, stat } = arena({
    perks: [
      { id: 'born', modifiers: { attack_damage: 10 } },
      { id: 'learnt', modifiers: { attack_damage: { percentAdd: 0.25 } } },
    ],
    vessels: [{ id: 'pilot', perkIds: ['born'] }],
    items: [{ id: 'item', modifiers: { attack_damage: { percentAdd: 0.25 } } }],
    artifacts: [{ id: 'artifact', modifiers: { attack_damage: { percentMult: 1 } } }],
    guildmasters: [{ id: 'coach', modifiers: { attack_damage: { percentMult: 0.5 } } }],
    teamA: { guildmasterId: 'coach', artifactIds: ['artifact'] },
    a: [
      striker(80, {
        modifiers: { attack_damage: 10 },
        spec: { vesselId: 'pilot', perkIds: ['learnt', 'born'], itemIds: ['item'] },
      }),
    ],
  });
  expect(stat(a[0], 'attack_damage')).toBe(100 * 1.5 * 2 * 1.5);
});

test('a value returns exactly when its source goes, even from a clamp', () => {
  const fight = arena({
    effects: [
      { id: 'numb', duration: 1, components: [{ type: 'modify', modifiers: { attack_speed: { percentMult: -1 } } }] },
    ],
    a: [{ attributes: { attack_speed: 0.7 }, passiveIds: ['numb'] }],
  });
  expect(fight.stat(fight.a[0], 'attack_speed')).toBe(0.05);
  expect(fight.until(30).stat(fight.a[0], 'attack_speed')).toBe(0.7);
});

test('a unit begins with the health that its passives give, which is clamped when they end', () => {
  const fight = arena({
    effects: [{ id: 'giant', duration: 1, components: [{ type: 'modify', modifiers: { max_health: 500 } }] }],
    a: [{ passiveIds: ['giant'] }, { y: 2, passiveIds: ['giant'], spec: { startingHealth: 0.5 } }],
  });
  expect(healthOf(fight.a)).toEqual([1500, 750]);
  expect(healthOf(fight.until(30).a)).toEqual([1000, 750]);
});

test('a scalable value is fixed from its source when the effect is applied', () => {
  const fight = arena({
    attributes: [{ id: 'guile', default: 40 }],
    effects: [
      { id: 'focus', duration: 1, components: [{ type: 'modify', modifiers: { guile: 60 } }] },
      { id: 'crack', components: [{ type: 'modify', modifiers: { physical_armor: '-5 - 0.1 * context.Self.guile' } }] },
    ],
    abilities: [once('cast', [apply('crack')])],
    a: [{ passiveIds: ['focus'], abilityIds: ['cast'] }],
  }).until(60);
  expect([fight.stat(fight.a[0], 'guile'), fight.stat(fight.b[0], 'physical_armor')]).toEqual([40, -15]);
});

test('regeneration adds its flat and percent parts each second', () => {
  const { a } = arena({
    a: [{ attributes: { health_regen: 5, health_regen_percent: 2 }, spec: { startingHealth: 0.5 } }],
  }).until(60);
  expect(a[0].health).toBe(550);
});
