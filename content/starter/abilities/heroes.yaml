- id: call-the-pack
  name: Call the Pack
  description: '{count} wolves join the fight for {duration} seconds.'
  activation: self
  cooldown: 16
  actions: [{ type: summon, relicId: grey-wolf, count: 2, duration: 10, effectIds: [pack-bond] }]

- id: wake-the-bear
  name: Wake the Bear
  description: Once a battle, when badly hurt, it becomes a cave bear for {effects.bear-shape.duration} seconds.
  activation: triggered
  trigger: damage_taken
  usesPerBattle: 1
  useCondition: self.health_share < 0.5
  actions: [{ type: apply_effect, to: self, effectId: bear-shape }]

- id: forked-lightning
  name: Forked Lightning
  description: Strikes up to {count} enemies for {amount} magic damage, and each one less than the one before.
  costs: { resource: 'max(60, 110 - 10 * self.allies.arcanist)' }
  castTime: 0.3
  zone: { shape: chain, count: 4, range: 3 }
  actions:
    - { type: damage, to: impact, damageType: magic, amount: '(50 + self.ability_power) * pow(0.75, bounce)' }

- id: swear-oath
  name: Swear an Oath
  description: Takes {effects.under-oath.share:%} of the most hurt ally's damage for {effects.under-oath.duration} seconds.
  target: { side: allies, includeSelf: false, healthBelow: 0.8, lacksTags: [sworn], prefer: lowest_health_percent }
  range: 8
  cooldown: 7
  actions: [{ type: apply_effect, effectId: under-oath }]

- id: behead
  name: Behead
  description: Kills an enemy below {healthBelow:%} health. It returns sooner for each that has fallen.
  target: { healthBelow: 0.15, prefer: lowest_health }
  range: 1.2
  cooldown: max(2, 10 - 3 * self.dead_enemies)
  actions: [{ type: kill }]

- id: outnumbered
  name: Outnumbered
  description: Attacks {effects.frenzy.percentAdd:%} faster for each enemy nearby.
  activation: self
  cooldown: 4
  useCondition: self.enemies_within(1.5) > 0
  actions: [{ type: apply_effect, effectId: frenzy, stacks: self.enemies_within(1.5) }]

- id: cinder-shower
  name: Cinder Shower
  description: Deals {amount} magic damage to the {count} enemies with the least health.
  warmup: 4
  cooldown: 9
  actions:
    - type: damage
      to: { side: enemies, prefer: lowest_health, count: 3 }
      damageType: magic
      amount: self.ability_power

- id: from-the-ashes
  name: From the Ashes
  description: Once a battle, it returns from death with {healthShare:%} of its health.
  activation: triggered
  trigger: death
  usesPerBattle: 1
  actions: [{ type: revive, to: self, healthShare: 0.4, delay: 1 }]

- id: toll-the-bell
  name: Toll the Bell
  description: A fallen ally rises with {healthShare:%} of its health.
  target: { side: allies, dead: true, where: '!target.is_summon', prefer: highest_threat }
  range: 12
  castTime: 1
  usesPerBattle: 1
  actions: [{ type: revive, healthShare: 0.25 }]
