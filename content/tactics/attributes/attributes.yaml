max_health: { default: 22 }
attack_damage: { default: 4, channel: physical, channel-role: damage }
physical_armor: { min: 0, description: Taken off each hit., channel: physical, channel-role: resist }
attack_range: { default: 7 }
move_speed: { default: 4, description: Steps in a turn. }
aim: { default: 80, description: Percent chance to hit. }
dodge: { min: 0, description: Taken off the aim of attackers. }
magazine_capacity: { min: 0, description: The most ammunition that a unit holds. }
robot_damage: { default: 1, min: 0, description: Multiplies shots at robots. }
healing_resistance: { max: 1, description: The share of healing that is lost. }
