- id: unblemished
  name: Unblemished
  description: Removes every affliction, then refuses all harm for {effects.untouchable.duration} seconds.
  activation: self
  costs: { resource: 100 }
  cooldown: 9
  actions:
    - { type: dispel, polarity: negative, power: 3 }
    - { type: apply_effect, effectId: untouchable }

- id: shrug-off
  name: Shrug Off
  description: Ends a control effect the moment it lands, every {cooldown} seconds at most.
  activation: triggered
  trigger: controlled
  whileControlled: true
  cooldown: 10
  actions: [{ type: dispel, to: self, tags: [control], power: 3 }]

- id: borrow-face
  name: Borrow a Face
  description: Takes on the relic of the most dangerous ally for {effects.borrowed-face.duration} seconds.
  target: { side: allies, includeSelf: false, prefer: highest_threat }
  range: 20
  warmup: 1
  cooldown: 16
  actions: [{ type: apply_effect, to: self, effectId: borrowed-face }]

- id: strip-away
  name: Strip Away
  description: Tears the blessings off an enemy, deals {amount} magic damage, and silences it for {effects.silenced.duration} seconds.
  target: { hasTags: [blessing, shield] }
  range: 6
  cooldown: 8
  actions:
    - { type: dispel, polarity: positive, power: 2 }
    - { type: damage, damageType: magic, amount: 40 + self.ability_power }
    - { type: apply_effect, effectId: silenced }

- id: undertow
  name: Undertow
  description: Drags the farthest enemy within reach to its feet, for {amount} magic damage.
  target: { prefer: farthest }
  range: 6
  warmup: 3
  cooldown: 12
  targetCondition: distance > 2.5
  actions:
    - { type: displace, direction: toward, distance: 6, seconds: 0.6 }
    - { type: damage, damageType: magic, amount: 30 + self.ability_power }

- id: breaker
  name: Breaker
  description: A wave that deals {amount} magic damage, throws back everyone near, and roots them for {effects.rooted.duration} seconds.
  activation: self
  warmup: 7
  cooldown: 12
  zone: { shape: circle, radius: 1.6 }
  actions:
    - { type: damage, to: impact, damageType: magic, amount: 30 + self.ability_power }
    - { type: displace, to: impact, direction: away, distance: 1 }
    - { type: apply_effect, to: impact, effectId: rooted }

- id: wyrm-breath
  name: Wyrm Breath
  description: A cone of fire that deals {amount} magic damage, and burns for {effects.burning.perSecond} a second.
  range: 2.5
  costs: { resource: 100 }
  castTime: 0.5
  zone: { shape: cone, length: 4, degrees: 70 }
  actions:
    - { type: damage, to: impact, damageType: magic, amount: 30 + self.ability_power }
    - { type: apply_effect, to: impact, effectId: burning }

- id: last-blaze
  name: Last Blaze
  description: Bursts into flame on death, for {amount} magic damage.
  activation: triggered
  trigger: death
  zone: { shape: circle, radius: 2, around: self }
  actions: [{ type: damage, to: impact, damageType: magic, amount: 2 * self.ability_power }]
