const atLeastZero = (value: number, description: string) => ({ default: value, min: 0, description });
const factor = (description: string) => atLeastZero(1, description);
const percent = (description: string) => ({ default: 0, min: 0, max: 100, description });

/** The attributes that every pack has. A pack may redefine any field of them. */
export const CORE_ATTRIBUTES = {
  max_health: { default: 1000, min: 1, description: 'The most health that a unit can hold.' },
  health_regen: atLeastZero(0, 'Health regained each second.'),
  health_regen_percent: percent('Percent of max health regained each second.'),
  physical_armor: { default: 0, description: 'Resists physical damage; may fall below zero.' },
  magic_armor: { default: 0, description: 'Resists magic damage; may fall below zero.' },
  damage_taken: factor('Multiplies damage taken.'),
  healing_taken: factor('Multiplies healing and shields received.'),

  attack_damage: atLeastZero(50, 'The damage, or the healing, of one attack.'),
  attack_speed: { default: 1, min: 0.05, max: 10, description: 'Attacks a second.' },
  attack_range: atLeastZero(0.6, 'How far an attack reaches, from the edge of one body to the edge of the other.'),
  ability_power: atLeastZero(0, 'What abilities commonly scale with.'),
  physical_penetration_flat: atLeastZero(0, 'Physical armor ignored.'),
  physical_penetration_rate: percent('Percent of physical armor ignored.'),
  magic_penetration_flat: atLeastZero(0, 'Magic armor ignored.'),
  magic_penetration_rate: percent('Percent of magic armor ignored.'),
  damage_dealt: factor('Multiplies damage dealt.'),
  lifesteal: atLeastZero(0, 'Percent of damage dealt that returns as healing.'),
  healing_dealt: factor('Multiplies healing and shields given.'),

  projectile_speed: { default: 12, min: 0.1, description: 'Distance that a projectile flies in a second.' },
  projectile_pierce: atLeastZero(0, 'How many more units a projectile hits behind its target.'),
  move_speed: { default: 2, min: 0, max: 30, description: 'Distance walked in a second.' },
  size: { default: 0.8, min: 0, max: 10, description: "The diameter of the unit's body." },

  buff_duration_applied: factor('Multiplies the duration of positive effects that the unit applies.'),
  debuff_duration_applied: factor('Multiplies the duration of negative effects that the unit applies.'),
  buff_duration_received: factor('Multiplies the duration of positive effects on the unit.'),
  debuff_duration_received: factor('Multiplies the duration of negative effects on the unit.'),
  cooldown_duration: factor('Multiplies cooldowns and the time that a charge takes to return.'),

  max_resource: atLeastZero(0, "The most of its relic's resource that a unit can hold."),
  starting_resource: atLeastZero(0, 'Resource held when the battle begins.'),
  resource_gain: factor('Multiplies resource gained.'),
} as const;

export type CoreAttributeId = keyof typeof CORE_ATTRIBUTES;
