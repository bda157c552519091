- { id: wet, name: Wet, tags: [wet], duration: 6 }

- { id: warm, name: Warm, description: Ice does not chill it., tags: [warm], duration: 2 }

- id: oiled
  name: In Oil
  description: Moves {-percentMult:%} slower.
  polarity: negative
  tags: [slow, oiled]
  components: [{ type: modify, modifiers: { move_speed: { percentMult: -0.4 } } }]

- id: shrouded
  name: Shrouded in Steam
  polarity: positive
  components: [{ type: evade }]

- id: cursed
  name: Cursed
  description: Receives {-percentMult:%} less healing.
  polarity: negative
  duration: 6
  tier: 2
  components: [{ type: modify, modifiers: { healing_taken: { percentMult: -0.5 } } }]

- id: magic-armor
  name: Magic Armor
  description: Fire on the ground does not hurt it, and it does not burn.
  polarity: positive
  tags: [blessing, fireproof]
  duration: 6
  components:
    - { type: immunity, tags: [burning] }
    - { type: on_apply, actions: [{ type: dispel, tags: [burning] }] }
