- id: collect
  type: collect_channels
  description: Gathers every element that the attacker deals.

- id: damage
  type: value
  description: The raw amount of the main channel.
  formula: 'explicit_damage ? input_damage : self_attack_damage'

- id: resist
  type: per_channel
  description: Resistance, less penetration, comes straight off the damage.
  formula: |-
    def left = max(0, channel_resist - channel_penetration_flat) * (1 - channel_penetration_rate / 100)
    return max(0, channel_value - left)

- id: crit_damage
  type: modifier
  description: A critical blow multiplies every channel.
  depends_on: [damage, crit]
  formula: 'crit ? damage * self_crit_multiplier / 100 : damage'

- id: lifesteal
  type: value
  description: Healing for the attacker.
  depends_on: [damage]
  formula: damage * self_lifesteal / 100

- id: thorns
  type: value
  description: Damage reflected at the attacker.
  depends_on: [damage]
  formula: damage * target_thorns / 100
