- id: burning
  name: Burning
  polarity: negative
  tags: [burning]
  until: { trigger: turn_start, count: 3 }
  components:
    - type: reactive
      on: turn_start
      actions: [{ type: damage, pipeline: dot, damageType: fire, amount: 3 }]

- { id: wet, name: Wet, tags: [wet], duration: 3 }

- { id: warm, name: Warm, description: Ice does not chill it., tags: [warm], duration: 1 }

- id: chilled
  name: Chilled
  polarity: negative
  tags: [chilled]
  duration: 2
  components: [{ type: modify, modifiers: { aim: -10 } }]

- id: frozen
  name: Frozen
  polarity: negative
  duration: 2
  components: [{ type: control, prevents: [move] }]

- id: oiled
  name: In Oil
  polarity: negative
  components: [{ type: modify, modifiers: { move_speed: { percentMult: -0.5 } } }]

- id: shrouded
  name: Shrouded in Steam
  polarity: positive
  components: [{ type: modify, modifiers: { dodge: 30 } }]

- id: cursed
  name: Cursed
  polarity: negative
  duration: 3
  components: [{ type: modify, modifiers: { aim: -20, healing_resistance: 0.5 } }]

- id: magic-armor
  name: Magic Armor
  description: Fire does not hurt it.
  polarity: positive
  tags: [fireproof]
  duration: 3
