attack_damage: { display: Attack, channel: physical, channel-role: damage }
defense: { display: Defense, min: 0, channel: physical, channel-role: resist }
physical_penetration_flat: { channel: physical, channel-role: penetration_flat }
physical_penetration_rate: { channel: physical, channel-role: penetration_rate }

accuracy: { display: Accuracy, description: Percent chance to be on target., default: 100, min: 0, max: 100 }
dodge: { display: Dodge, description: Percent chance to dodge., min: 0, max: 100 }
block_chance: { display: Block, description: Percent chance to block a melee blow., min: 0, max: 100 }
crit_chance: { display: Critical chance, description: In percent., min: 0, max: 100 }
crit_multiplier: { display: Critical damage, description: In percent., default: 150, min: 100 }
thorns: { display: Thorns, description: Percent of damage taken that is reflected., min: 0 }
