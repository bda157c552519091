- id: rally
  name: Rally
  description: Every ally attacks {effects.rallied.percentAdd:%} faster for {effects.rallied.duration} seconds.
  activation: self
  cooldown: 25
  zone: { shape: circle, radius: 100, affects: allies }
  actions: [{ type: apply_effect, to: impact, effectId: rallied }]

- id: field-dressing
  name: Field Dressing
  description: Heals the most hurt ally by {amount}.
  target: { side: allies, healthBelow: 0.3, prefer: lowest_health_percent }
  cooldown: 20
  actions: [{ type: heal, amount: 100 + self.ability_power }]

- id: hex
  name: Hex
  description: The most dangerous enemy deals {-effects.hexed.percentMult:%} less damage for {effects.hexed.duration} seconds, and keeps {value:%} of its resource.
  target: { prefer: highest_threat }
  cooldown: 15
  actions:
    - { type: apply_effect, effectId: hexed }
    - { type: change_pool, pool: resource, operation: multiply, value: 0.5 }

- id: falling-star
  name: Falling Star
  description: A blow from the sky, for {amount} magic damage.
  activation: ground
  target: { prefer: highest_health }
  usesPerBattle: 1
  zone: { shape: circle, radius: 2 }
  actions: [{ type: damage, to: impact, damageType: magic, amount: 2 * self.ability_power }]
