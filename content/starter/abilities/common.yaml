- id: hold-the-line
  name: Hold the Line
  description: Gains a shield of {effects.bulwark.amount}, and taunts the enemies around for {effects.taunted.duration} seconds.
  activation: self
  costs: { resource: 100 }
  cooldown: 5
  zone: { shape: circle, radius: 2 }
  actions:
    - { type: apply_effect, to: self, effectId: bulwark }
    - { type: apply_effect, to: impact, effectId: taunted }

- id: sunder
  name: Sunder
  description: A long thrust that deals {amount} damage, and breaks {-effects.sundered.physical_armor} armor for {effects.sundered.duration} seconds.
  costs: { resource: 100 }
  zone: { shape: line, length: 4, width: 0.8 }
  actions:
    - { type: damage, to: impact, amount: 1.4 * self.attack_damage }
    - { type: apply_effect, to: impact, effectId: sundered }

- id: deep-freeze
  name: Deep Freeze
  description: Deals {amount} magic damage to the enemies in a circle, and freezes them for {effects.frozen.duration} seconds.
  activation: ground
  costs: { resource: 100 }
  castTime: 0.4
  zone: { shape: circle, radius: 1.5 }
  actions:
    - { type: damage, to: impact, damageType: magic, amount: 50 + self.ability_power }
    - { type: apply_effect, to: impact, effectId: frozen }

- id: renewal
  name: Renewal
  description: Cleanses the most hurt ally of its worst affliction, and heals it by {effects.mending.perSecond} a second for {effects.mending.duration} seconds.
  target: { side: allies, healthBelow: 0.85, prefer: lowest_health_percent }
  range: 7
  costs: { resource: 100 }
  actions:
    - { type: dispel, polarity: negative, power: 2, maxCount: 1 }
    - { type: apply_effect, effectId: mending }

- id: mark-prey
  name: Mark Prey
  description: The target takes {effects.prey-mark.percentMult:%} more damage for {effects.prey-mark.duration} seconds.
  cooldown: 12
  warmup: 1
  targetCondition: '!target.has.marked'
  actions: [{ type: apply_effect, effectId: prey-mark }]

- id: vanish
  name: Vanish
  description: Begins the battle unseen, for up to {effects.unseen.duration} seconds.
  activation: triggered
  trigger: battle_start
  actions: [{ type: apply_effect, to: self, effectId: unseen }]

- id: sidestep
  name: Sidestep
  description: Dodges an attack. Holds {count} charges, which return after {recharge} seconds.
  activation: triggered
  trigger: attacked
  charges: { count: 2, recharge: 7 }
  actions: [{ type: apply_effect, to: self, effectId: evasive }]

- id: gale-palm
  name: Gale Palm
  description: Deals {amount} damage, throws the target back, follows it and readies a heavy blow.
  costs: { resource: 100 }
  actions:
    - { type: damage, amount: self.attack_damage }
    - { type: displace, direction: away, distance: 1.5, seconds: 0.7 }
    - { type: teleport, place: behind, gap: 1.6 }
    - { type: apply_effect, to: self, effectId: tailwind }

- id: fireball
  name: Fireball
  description: Bursts over a crowd for {amount} magic damage, and burns it for {effects.burning.perSecond} a second.
  activation: ground
  costs: { resource: 100 }
  castTime: 0.5
  projectile: true
  zone: { shape: circle, radius: 1.4 }
  actions:
    - { type: damage, to: impact, damageType: magic, amount: 40 + self.ability_power }
    - { type: apply_effect, to: impact, effectId: burning }

- id: last-stand
  name: Last Stand
  description: Once a battle, when badly hurt, it drinks {effects.red-thirst.share:%} of the damage that it deals for {effects.red-thirst.duration} seconds.
  activation: triggered
  trigger: damage_taken
  usesPerBattle: 1
  useCondition: self.health_share < 0.4
  actions: [{ type: apply_effect, to: self, effectId: red-thirst }]

- id: executioners-bolt
  name: Executioner's Bolt
  description: Deals {amount} true damage, plus {amount per target.missing_health:%} of the missing health, to an enemy below {healthBelow:%} health.
  target: { healthBelow: 0.4, prefer: lowest_health }
  cooldown: 9
  castTime: 0.6
  projectile: true
  actions: [{ type: damage, damageType: pure, amount: 60 + 0.1 * target.missing_health }]
