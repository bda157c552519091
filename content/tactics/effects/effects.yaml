- id: on-overwatch
  name: On Overwatch
  tags: [overwatch]
  until: { trigger: turn_start }
  components: [{ type: stance }]

- id: healing-block
  name: Healing Block
  polarity: negative
  until: { trigger: turn_end }
  components: [{ type: modify, modifiers: { healing_resistance: { set: 1 } } }]

- id: poisoned
  name: Poisoned
  polarity: negative
  tags: [poisoned]
  until: { trigger: turn_start, count: 3 }
  components:
    - type: reactive
      on: turn_start
      actions: [{ type: damage, pipeline: dot, damageType: poison, amount: 3 }]

- id: mind-controlled
  name: Mind Controlled
  polarity: negative
  tags: [controlled]
  until: { trigger: turn_end, count: 2 }
  components: [{ type: charm }]

- id: buried
  name: Buried
  components: [{ type: stealth }]
