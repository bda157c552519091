import { action, component, entry, mistakes, modifier, passive, sound } from './support.js';

const TO = 'skill.actions.0.to';
const HEAL = 'type: heal, amount: 10';
const DAMAGE = 'type: damage, amount: 10';
const CIRCLE = 'zone: { shape: circle, radius: 2 }';
const on = (trigger) => `activation: triggered, trigger: ${trigger}`;
const zone = (fields) => action(`${DAMAGE}, to: impact`, `zone: { ${fields} }`);
const costing = (relic, costs = 'resource: 50') => ({ relic, ability: `costs: { ${costs} }` });
const trait = (fields) => ({ traits: [entry('mages', fields)] });

mistakes([
  [
    `warning ${TO} … a helpful effect on its owner's enemy`,
    {
      ...action('type: apply_effect, effectId: ward'),
      effects: [entry('ward', 'components: [{ type: shield, amount: 9 }]')],
    },
  ],
  [`warning ${TO} … gives resource to its owner's enemy`, action('type: change_pool, pool: resource, value: 20')],
  [`warning ${TO} … names the owner`, action('type: teleport, to: self')],
  ['warning curse.polarity … helps its bearer', modifier('move_speed: { percentMult: 0.7 }')],
  ['warning curse.polarity … helps its bearer', modifier('damage_taken: { percentAdd: -0.3 }, max_health: 5')],
  [
    'warning curse.components.0.on … Only a passive',
    component(`type: reactive, on: battle_start, actions: [{ ${DAMAGE} }]`),
  ],
  ['warning talent.components.0.effectId … the aura itself', passive('type: aura, effectId: talent, radius: 3')],
  ['warning skill.target.range … only narrows', { ability: 'target: { range: 8 }' }],
  ['warning skill.actions.0.relicId … without end', action('type: summon, relicId: hero')],
  [`warning ${TO} … heals its owner's enemy`, action(HEAL)],
  [`warning ${TO} … "side: allies"`, action(HEAL, 'target: { prefer: lowest_health }')],
  [`warning ${TO} … "affects: allies"`, action(`${HEAL}, to: impact`, CIRCLE)],
  [`warning ${TO} … damages its owner. "to: impact"`, action(DAMAGE, `activation: self, ${CIRCLE}`)],
  [`warning ${TO} … a helpful effect on its owner's enemy`, action('type: apply_effect, effectId: talent')],
  [`warning ${TO} … has no other participant`, action('type: apply_effect, effectId: curse', on('battle_start'))],
  [`warning ${TO} … heals an enemy, the other participant`, action(HEAL, on('was_hit'))],
  [`warning ${TO} … removes negative effects from`, action('type: dispel, polarity: negative')],
  [`warning ${TO} … dead by then`, action(`${HEAL}, to: self`, on('death'))],
  [`warning ${TO} … dead by then`, action(DAMAGE, on('kill'))],
  [`warning ${TO} … "dead: true"`, action('type: revive', 'target: { side: allies }')],
  [
    `warning ${TO} … belong on an enemy`,
    { ...action('type: apply_effect, to: self, effectId: curse'), ...component('type: taunt') },
  ],
  [
    'warning skill.actions.0.effectId … "transform" names a relic',
    { ...action('type: apply_effect, effectId: talent', 'activation: self'), ...passive('type: copy') },
  ],
  [
    `warning talent.components.0.actions.0.to … damages the effect's own bearer`,
    passive(`type: reactive, on: attack_hit, actions: [{ ${DAMAGE} }]`),
  ],
  [
    `warning curse.components.0.actions.0.to … heals the effect's own bearer`,
    component(`type: periodic, actions: [{ ${HEAL} }]`),
  ],
  ['warning hero.attack.onHit.0.to … heals whom the attack hit', { relic: `attack: { onHit: [{ ${HEAL} }] }` }],
  ['warning talent.components.0.effectId … "affects: enemies"', passive('type: aura, effectId: curse, radius: 3')],

  ['warning skill.zone … No action has "to: impact"', action(DAMAGE, CIRCLE)],
  ['problem skill.zone.radius … is negative', zone('shape: circle, radius: -2')],
  ['problem skill.zone.innerRadius … no ring', zone('shape: circle, radius: 2, innerRadius: 3')],
  ['problem skill.zone.width … is negative', zone('shape: line, length: 2, width: -1')],
  ['warning skill.zone.degrees … not radians', zone('shape: cone, length: 2, degrees: 1.57')],
  ['warning skill.zone.count … never jumps', zone('shape: chain, count: 1, range: 3')],
  ['problem skill.target.healthBelow … chooses nobody', { ability: 'target: { healthBelow: 0.3, healthAbove: 0.6 }' }],
  ['problem skill.target.lacksTags … chooses nobody', { ability: 'target: { hasTags: [mage], lacksTags: [mage] }' }],
  ['warning skill.range … is not used', action(`${HEAL}`, 'activation: self, range: 5')],
  [
    'warning skill.zone … needs a target',
    action(`${DAMAGE}, to: impact`, 'activation: self, zone: { shape: line, length: 3 }'),
  ],

  ['problem skill.warmup … "battle_start"', action(HEAL, `${on('battle_start')}, warmup: 2`)],
  ['warning skill.warmup … A battle ends after 150', { ability: 'warmup: 2000' }],
  ['warning skill.charges.count … allows only 1', { ability: 'charges: { count: 3, recharge: 9 }, usesPerBattle: 1' }],
  ['warning skill.charges … change nothing', { ability: 'charges: { count: 3, recharge: 2 }' }],
  [
    'warning spam … ten times a second',
    { relic: 'abilityIds: [spam, skill]', abilities: [entry('spam', `actions: [{ ${DAMAGE} }]`)] },
  ],
  ['warning skill … can never stay dead', action('type: revive, to: self', `${on('death')}, cooldown: 0`)],
  ['warning hero.abilityIds.1 … listed twice', { relic: 'abilityIds: [skill, skill]' }],
  ['problem hero.abilityIds.0 … "max_resource" is 0', costing('resource: { name: Mana, perAttack: 20 }')],
  ['warning hero.abilityIds.0 … that gains any', costing('attributes: { max_resource: 100 }')],
  ['warning hero.abilityIds.0 … must leave some', costing('', 'health: 1000')],
  ['problem skill.costs.action_points … holds 2 at most', costing('', 'action_points: 3')],
  ['warning hero.resource … holds none', { relic: 'resource: { name: Mana, perSecond: 1 }' }],
  [
    'warning hero.attributes.starting_resource … only 50',
    { relic: 'attributes: { max_resource: 50, starting_resource: 80 }' },
  ],
  ['warning hero.abilityIds.0 … "ability_power", which is 0', action('type: damage, amount: 2 * self.ability_power')],
  ['warning skill.actions.0.pipeline … no pipeline', action(`${DAMAGE}, raw: true, pipeline: dot`)],
  ['warning skill.actions.0.count … only 2', action('type: summon, relicId: caster, count: 3, maxAlive: 2')],
  ['warning skill.actions.0.tags … No effect has', action('type: dispel, tags: [mage]')],
  ['warning skill.actions.0.power … removes nothing', { ...action('type: dispel, tags: [cursed]'), effect: 'tier: 2' }],

  ['problem curse.maxStacks … adds no stack', { effect: 'maxStacks: 5' }],
  ['warning curse.maxStacks … adds no stack', { effect: 'maxStacks: 5, stacking: none' }],
  ['warning curse.maxStacks … does nothing', { effect: 'maxStacks: 1, stacking: stack' }],
  ['warning curse.stacking … always 1', component('type: damage_over_time, perSecond: 5 * stacks')],
  ['warning curse.perSource … apart already', { effect: 'stacking: separate, perSource: true' }],
  [
    'warning skill.actions.0.stacks … holds only 3',
    { ...action('type: apply_effect, effectId: curse, stacks: 5'), effect: 'maxStacks: 3' },
  ],
  ['problem curse.components.0 … ends as it lands', component('type: control', 'duration: 0')],
  ['warning talent.components.0 … never runs out', passive(`type: on_expire, actions: [{ ${HEAL} }]`)],
  [
    'warning curse.components.0.interval … before this first fires',
    component(`type: periodic, interval: 5, actions: [{ ${DAMAGE} }]`),
  ],
  ['warning curse … does nothing', { effect: 'tags: []' }],
  ['warning curse.components.0.actions … no action', component('type: on_apply, actions: []')],
  ['problem talent.components.0 … refuses nothing', passive('type: immunity')],
  ['warning talent.components.0 … reflects nothing', passive('type: thorns')],
  ['warning talent.components.0 … leaves the attack as it is', passive('type: empower')],
  ['problem talent.components.0.modifiers … modifies nothing', passive('type: modify, modifiers: {}')],
  [
    'warning skill.actions.0.effectId … for the whole battle',
    { ...action('type: apply_effect, effectId: stun'), effects: [entry('stun', 'components: [{ type: control }]')] },
  ],
  [
    'warning stun … "polarity: negative"',
    {
      ...action('type: apply_effect, effectId: stun'),
      ...passive('type: immunity, polarity: negative'),
      effects: [entry('stun', 'duration: 1, components: [{ type: control }]')],
    },
  ],

  ['problem hero.attack.onHit … never run', { relic: `attack: { kind: none, onHit: [{ ${DAMAGE} }] }` }],
  ['warning hero.attack.kind … never attacks', { relic: 'object: {}, attack: { kind: melee }' }],
  ['warning hero.attack.heals … is not used', { relic: 'attack: { kind: none, heals: true }' }],
  [
    'warning hero.resource.perAttack … gains none',
    { relic: 'attack: { kind: none }, attributes: { max_resource: 9 }, resource: { name: M, perAttack: 1 }' },
  ],
  ["warning hero.attack.kind … at arm's length", { relic: 'attack: { kind: ranged }' }],
  ['warning hero.attributes.projectile_pierce … no projectile', { relic: 'attributes: { projectile_pierce: 1 }' }],
  [
    'warning hero.aiProfileId … backs away',
    { relic: 'aiProfileId: shy', aiProfiles: [entry('shy', 'kite: { min: 3, max: 4 }')] },
  ],
  ['problem mages.tag … only those are counted', trait('tag: cursed, tiers: [{ count: 2, modifiers: { size: 1 } }]')],
  ['warning mages.tiers.0 … gives nothing', trait('tag: mage, tiers: [{ count: 2 }]')],
]);

sound([
  ['a debuff with a gift in it', modifier('move_speed: -1, physical_armor: 20')],
  ['a slime that splits once', action('type: summon, relicId: hero', "useCondition: '!self.is_summon'")],
  ['the pack as it is', {}],
  ['paying with health', action(`${DAMAGE}, to: self`)],
  ['hurting allies on purpose', action(DAMAGE, 'target: { side: allies }')],
  ['healing an ally', action(HEAL, 'target: { side: allies }')],
  [
    'a shield after revival',
    { ability: `${on('death')}, actions: [{ type: revive, to: self }, { ${HEAL}, to: self }]` },
  ],
  ['several stacks at once', { ...action('type: apply_effect, effectId: curse, stacks: 3'), effect: 'maxStacks: 3' }],
  ['a maximum from a modifier', costing('modifiers: { max_resource: 60 }, resource: { name: M, perSecond: 5 }')],
  ['a zone that only tells when to cast', action(`${HEAL}, to: self`, `activation: self, ${CIRCLE}`)],
  ['a drain', component(`type: periodic, actions: [{ ${DAMAGE} }, { ${HEAL}, to: self }]`)],
]);
