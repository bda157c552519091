- id: bulwark
  name: Bulwark
  polarity: positive
  tags: [shield]
  duration: 5
  components: [{ type: shield, amount: 0.13 * self.max_health }]

- id: mending
  name: Mending
  polarity: positive
  tags: [blessing]
  duration: 5
  components: [{ type: heal_over_time, perSecond: 12 + 0.4 * self.ability_power }]

- id: unseen
  name: Unseen
  description: Hidden until its first attack, which strikes harder.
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
  polarity: positive
  tags: [blessing]
  duration: 4
  components: [{ type: empower, multiplier: 2 }]

- id: frenzy
  name: Frenzy
  polarity: positive
  tags: [blessing]
  duration: 4
  stacking: stack_and_refresh
  maxStacks: 6
  components: [{ type: modify, modifiers: { attack_speed: { percentAdd: 0.05 } } }]

- id: red-thirst
  name: Red Thirst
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
  polarity: positive
  stacking: stack
  maxStacks: 8
  components: [{ type: modify, modifiers: { physical_armor: 3, magic_armor: 3 } }]

- id: rallied
  name: Rallied
  polarity: positive
  tags: [blessing]
  duration: 5
  components: [{ type: modify, modifiers: { attack_speed: { percentAdd: 0.2 } } }]

- id: warded
  name: Warded
  description: A shield that heals if it lasts to its end.
  polarity: positive
  tags: [shield]
  duration: 8
  components:
    - { type: shield, amount: 90 }
    - { type: on_expire, actions: [{ type: heal, amount: 60 }] }
