- id: hit
  type: boolean
  description: Whether a blow connects.
  formula: random() * 100 < self_aim - target_dodge
  stop_on_false: true
  terminate_outcome: miss

- id: damage
  type: value
  description: The raw amount.
  formula: 'explicit_damage ? input_damage : self_attack_damage'

- id: armor
  type: per_channel
  description: Armor is taken off, but something always gets through.
  formula: max(min(1, channel_value), channel_value - channel_resist)
