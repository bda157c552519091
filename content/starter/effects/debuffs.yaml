- id: airborne
  name: Airborne
  description: Thrown through the air. Only immunity prevents it; nothing shortens it.
  polarity: negative
  tags: [control]
  fixedDuration: true
  unremovable: true
  components: [{ type: control }]

- id: frozen
  name: Frozen
  polarity: negative
  tags: [control]
  duration: 1.2
  tier: 2
  components: [{ type: control }]

- id: rooted
  name: Rooted
  polarity: negative
  tags: [control]
  duration: 1.5
  tier: 2
  components: [{ type: control, prevents: [move] }]

- id: silenced
  name: Silenced
  polarity: negative
  tags: [control]
  duration: 3
  tier: 2
  components: [{ type: control, prevents: [cast] }]

- id: taunted
  name: Taunted
  polarity: negative
  tags: [control]
  duration: 2
  tier: 2
  components: [{ type: taunt }]

- id: chilled
  name: Chilled
  description: Moves {-move_speed.percentMult:%} slower, and attacks {-attack_speed.percentMult:%} slower.
  polarity: negative
  tags: [slow, chilled]
  duration: 2
  components:
    - type: modify
      modifiers: { move_speed: { percentMult: -0.3 }, attack_speed: { percentMult: -0.15 } }

- id: sundered
  name: Sundered
  description: Has {-physical_armor} less armor for each stack.
  polarity: negative
  duration: 6
  stacking: stack_and_refresh
  maxStacks: 2
  components: [{ type: modify, modifiers: { physical_armor: -18 } }]

- id: burning
  name: Burning
  description: Takes {perSecond} magic damage a second.
  polarity: negative
  tags: [dot, burning]
  duration: 4
  components: [{ type: damage_over_time, damageType: magic, perSecond: 6 + 0.15 * self.ability_power }]

- id: poisoned
  name: Poisoned
  description: Each stack deals {perSecond} true damage a second, and weakens healing by {-percentMult:%}.
  polarity: negative
  tags: [dot]
  duration: 4
  stacking: stack_and_refresh
  maxStacks: 3
  components:
    - { type: damage_over_time, damageType: pure, perSecond: 3 }
    - { type: modify, modifiers: { healing_taken: { percentMult: -0.1 } } }

- id: prey-mark
  name: Marked as Prey
  description: Takes {percentMult:%} more damage. It jumps to the nearest ally when its bearer dies.
  polarity: negative
  tags: [marked]
  duration: 8
  components:
    - { type: modify, modifiers: { damage_taken: { percentMult: 0.25 } } }
    - type: reactive
      on: death
      actions:
        - { type: apply_effect, effectId: prey-mark, to: { side: allies, lacksTags: [marked] } }

- id: hexed
  name: Hexed
  description: Deals {-percentMult:%} less damage.
  polarity: negative
  duration: 6
  tier: 3
  components: [{ type: modify, modifiers: { damage_dealt: { percentMult: -0.25 } } }]
