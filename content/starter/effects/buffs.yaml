- id: bulwark
  name: Bulwark
  description: Absorbs {amount} damage.
  polarity: positive
  tags: [shield]
  duration: 5
  components: [{ type: shield, amount: 0.13 * self.max_health }]

- id: mending
  name: Mending
  description: Heals {perSecond} a second.
  polarity: positive
  tags: [blessing]
  duration: 5
  components: [{ type: heal_over_time, perSecond: 12 + 0.4 * self.ability_power }]

- id: unseen
  name: Unseen
  description: Hidden until its first attack, which deals {multiplier:%} damage.
  polarity: positive
  duration: 6
  components:
    - { type: stealth }
    - { type: empower, multiplier: 2 }

- id: evasive
  name: Evasive
  polarity: positive
  duration: 1
  stacking: stack_and_refresh
  components: [{ type: evade }]

- id: tailwind
  name: Tailwind
  description: Its next attack deals {multiplier:%} damage.
  polarity: positive
  tags: [blessing]
  duration: 4
  components: [{ type: empower, multiplier: 2 }]

- id: frenzy
  name: Frenzy
  description: Attacks {percentAdd:%} faster for each stack, up to {maxStacks}.
  polarity: positive
  tags: [blessing]
  duration: 4
  stacking: stack_and_refresh
  maxStacks: 6
  components: [{ type: modify, modifiers: { attack_speed: { percentAdd: 0.05 } } }]

- id: red-thirst
  name: Red Thirst
  description: Heals by {share:%} of the damage that it deals.
  polarity: positive
  tags: [blessing]
  duration: 5
  components: [{ type: lifesteal, share: 0.5 }]

- id: untouchable
  name: Untouchable
  polarity: positive
  duration: 3
  tier: 3
  components: [{ type: immunity, polarity: negative, damage: true }]

- id: borrowed-face
  name: Borrowed Face
  polarity: positive
  duration: 12
  tier: 3
  components: [{ type: copy }]

- id: hardened
  name: Hardened
  description: Has {physical_armor} more of each armor for each stack, up to {maxStacks}.
  polarity: positive
  stacking: stack
  maxStacks: 8
  components: [{ type: modify, modifiers: { physical_armor: 3, magic_armor: 3 } }]

- id: rallied
  name: Rallied
  description: Attacks {percentAdd:%} faster.
  polarity: positive
  tags: [blessing]
  duration: 5
  components: [{ type: modify, modifiers: { attack_speed: { percentAdd: 0.2 } } }]

- id: warded
  name: Warded
  description: A shield of {shield.amount}, which heals {heal.amount} if it lasts {duration} seconds.
  polarity: positive
  tags: [shield]
  duration: 8
  components:
    - { type: shield, amount: 90 }
    - { type: on_expire, actions: [{ type: heal, amount: 60 }] }
