import fc from 'fast-check';
import { buildPack, TRIGGERS } from '#content';
import { starter, starterEffects } from './arena.js';

const of = fc.constantFrom;
const shape = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const EFFECTS = ['e0', 'e1', 'e2', 'e3', 'e4'];
const RELICS = ['r0', 'r1', 'r2'];
const ABILITIES = ['c0', 'c1', 'c2', 'c3'];

// Amounts read what the other side alters, which is where an order of sides would show.
const amount = of(
  25.3,
  'self.health / 31',
  'target.health / 17',
  'target.resource + other.shield / 3 + 1',
  'distance * 7',
  'target.physical_armor + self.enemies',
  'self.enemies_within(3) * 9 + target.allies.red + self.dead_enemies + bounce',
  '7 * stacks',
);
const trigger = of(...Object.keys(TRIGGERS));
const side = of('enemies', 'allies', 'all');
const selector = fc.record({
  side,
  prefer: of('nearest', 'farthest', 'lowest_health', 'highest_threat', { formula: 'target.resource' }),
});
const group = fc.record({
  side,
  prefer: of('nearest', 'lowest_health'),
  count: of(2, 'self.enemies'),
  dead: of(false, false, true),
});
const zone = fc.oneof(
  fc.record({ shape: of('chain'), count: of(3), range: of(2, 9), affects: side }),
  fc.record({ shape: of('circle'), radius: of(1, 3), affects: side }),
  fc.record({ shape: of('line'), length: of(5), affects: side }),
  fc.record({ shape: of('cone'), length: of(4), degrees: of(60, 200), affects: side }),
);
const to = fc.oneof(of('self', 'target', 'other', 'impact'), selector, group);
const actions = fc.array(
  fc.oneof(
    shape('damage', { to, amount }),
    shape('heal', { to, amount }),
    { weight: 3, arbitrary: shape('apply_effect', { to, effectId: of(...EFFECTS), stacks: of(1, 'self.enemies') }) },
    shape('kill', { to, when: of('target.health_share < 0.5') }),
    shape('revive', { to, healthShare: of(0.3), delay: of(0, 0.5), when: of('time < 12') }),
    shape('summon', {
      to,
      relicId: of(...RELICS),
      count: of(1, 2),
      beside: of('self', 'target'),
      duration: of(undefined, 2),
      effectIds: fc.subarray(EFFECTS, { maxLength: 1 }),
      maxAlive: of(2),
      when: of('!self.is_summon'),
    }),
    shape('dispel', { to, maxCount: of(0, 1) }),
    shape('change_pool', {
      to,
      pool: of('health', 'resource'),
      operation: of('add', 'multiply', 'set'),
      value: of(0.7, 33),
    }),
    shape('displace', { to, direction: of('away', 'toward'), distance: of(1, 4) }),
    shape('element', { to, elementId: of('fire', 'water', 'oil', 'poison'), magic: of('neutral', 'cursed') }),
    shape('teleport', { to, place: of('behind', 'before') }),
  ),
  { minLength: 1, maxLength: 3 },
);
const change = of({ flat: 0.37 }, { percentMult: -0.3 }, { percentAdd: 0.41 });
const component = fc.oneof(
  ...['taunt', 'stealth', 'evade', 'copy', 'control', 'charm', 'stance'].map((type) => shape(type)),
  shape('modify', {
    modifiers: fc.dictionary(of('max_health', 'size', 'physical_armor', 'attack_speed', 'max_resource'), change),
  }),
  shape('modify', { modifiers: fc.dictionary(of('attack_damage', 'magic_armor'), amount) }),
  shape('transform', { relicId: of(...RELICS) }),
  shape('aura', { effectId: of(...EFFECTS), radius: of(2, 6), affects: side, includeSelf: of(false) }),
  shape('share_damage', { with: fc.oneof(of('bearers', 'source'), group), share: of(undefined, 0.3) }),
  shape('damage_over_time', { perSecond: amount }),
  shape('shield', { amount }),
  shape('immunity', { polarity: of('negative'), damage: fc.boolean() }),
  shape('thorns', { share: of(0.3) }),
  shape('empower', { multiplier: of(1.7) }),
  { weight: 3, arbitrary: shape('reactive', { on: trigger, zone, actions }) },
  shape('periodic', { interval: of(0.5, 2), zone, actions }),
  shape('on_expire', { zone, actions }),
);
const named = (id, fields) => fc.record({ id: of(id), name: of(id), ...fields });
const effect = (id) =>
  named(id, {
    polarity: of('positive', 'negative'),
    duration: of(0, 0.1, 2, -1),
    stacking: of('none', 'stack', 'refresh', 'stack_and_refresh'),
    maxStacks: of(3),
    perSource: fc.boolean(),
    components: fc.uniqueArray(component, { minLength: 1, maxLength: 2, selector: ({ type }) => type }),
  });
const ability = (id) => {
  const common = {
    zone,
    actions,
    cooldown: of(0.5, 3, '1 + target.health_share'),
    costs: of({}, { health: 'self.enemies * 5' }, { resource: 20 }, { health: 30 }, { action_points: 1 }),
    projectile: fc.boolean(),
    kind: of(undefined, undefined, 'attack', 'reload'),
  };
  return fc.oneof(
    named(id, {
      ...common,
      activation: of('self', 'target', 'ground'),
      target: selector,
      range: of(3, 20),
      castTime: of(0, 0.3),
    }),
    named(id, { ...common, activation: of('triggered'), trigger }),
  );
};
const relic = (id) =>
  named(id, {
    attributes: of(
      { max_health: 400, max_resource: 50 },
      { max_health: 300, max_resource: 50, attack_range: 4, projectile_pierce: 2, lifesteal: 20 },
    ),
    tags: id === 'r0' ? of(['red']) : of([], ['red']),
    attack: fc.record({ kind: of('melee', 'ranged'), whileMoving: fc.boolean() }),
    resource: of({ name: 'Mana', perAttack: 7, perHitTaken: 3 }),
    passiveIds: fc.subarray(EFFECTS, { maxLength: 2 }),
    abilityIds: fc.subarray(ABILITIES, { maxLength: 2 }),
  });

const trait = named('reds', {
  tag: of('red'),
  appliesTo: of('tagged', 'team'),
  tiers: fc.tuple(
    fc.record({ count: of(2), modifiers: of({ max_health: 50 }) }),
    fc.record({ count: of(3), passiveIds: fc.subarray(EFFECTS, { maxLength: 1 }) }),
  ),
});

/** Packs of mechanics thrown together, with nothing random in them. */
export const wildPacks = fc
  .record({
    effects: fc.tuple(...EFFECTS.map(effect)),
    abilities: fc.tuple(...ABILITIES.map(ability)),
    relics: fc.tuple(...RELICS.map(relic)),
    traits: fc.tuple(trait),
  })
  .map((content) => {
    const { attributes, stages, pipelines, damageTypes, elements, surfaces } = starter;
    const effects = [...content.effects, ...starterEffects];
    const settings = {
      displacementEffectId: 'e0',
      overtimeSeconds: 10,
      drawSeconds: 20,
      explosion: starter.settings.explosion,
    };
    const { pack, problems } = buildPack({
      attributes,
      stages,
      pipelines,
      damageTypes,
      elements,
      surfaces,
      settings,
      ...content,
      effects,
    });
    if (!pack) throw new Error(JSON.stringify(problems));
    return pack;
  });
