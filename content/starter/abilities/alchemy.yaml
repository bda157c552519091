- id: spill-oil
  name: Spill Oil
  description: Covers a patch of ground in oil.
  activation: ground
  cooldown: 12
  projectile: true
  zone: { shape: circle, radius: 1 }
  actions: [{ type: element, to: impact, elementId: oil }]

- id: spark
  name: Spark
  description: Sets fire to a spot for {amount} magic damage, and to all the oil that touches it.
  activation: ground
  target: { hasTags: [oiled] }
  cooldown: 5
  actions:
    - { type: damage, damageType: magic, amount: self.ability_power }
    - { type: element, elementId: fire }

- id: downpour
  name: Downpour
  description: Covers a patch of ground in water.
  activation: ground
  cooldown: 10
  zone: { shape: circle, radius: 1 }
  actions: [{ type: element, to: impact, elementId: water }]

- id: hoarfrost
  name: Hoarfrost
  description: Deals {amount} magic damage, turns water to ice, and freezes wet enemies for {effects.frozen.duration} seconds.
  activation: ground
  target: { hasTags: [wet] }
  cooldown: 10
  zone: { shape: circle, radius: 1 }
  actions:
    - { type: damage, to: impact, damageType: magic, amount: 30 + self.ability_power }
    - { type: apply_effect, to: impact, effectId: frozen, when: target.has.wet }
    - { type: element, to: impact, elementId: ice }
