# The 30 core attributes exist in every pack. These lines tie some of them to damage channels.
attack_damage: { channel: physical, channel-role: damage }
physical_armor: { default: 15, channel: physical, channel-role: resist }
physical_penetration_flat: { channel: physical, channel-role: penetration_flat }
physical_penetration_rate: { channel: physical, channel-role: penetration_rate }
magic_armor: { default: 15, channel: magic, channel-role: resist }
magic_penetration_flat: { channel: magic, channel-role: penetration_flat }
magic_penetration_rate: { channel: magic, channel-role: penetration_rate }

spell_edge:
  description: Magic damage added to each physical attack.
  min: 0
  channel: magic
  channel-role: damage
