- { id: sturdy, name: Sturdy, modifiers: { max_health: { percentAdd: 0.08 } }, cost: { gold: 150 } }
- { id: keen-eyed, name: Keen-Eyed, modifiers: { attack_damage: { percentAdd: 0.06 } }, cost: { gold: 150 } }
- { id: quick-handed, name: Quick-Handed, modifiers: { attack_speed: { percentAdd: 0.06 } }, cost: { gold: 150 } }
- {
    id: studious,
    name: Studious,
    modifiers: { ability_power: 10, resource_gain: { percentMult: 0.1 } },
    cost: { gold: 150 },
  }
- { id: kind, name: Kind, modifiers: { healing_dealt: { percentMult: 0.1 } }, cost: { gold: 150 } }
- { id: stubborn, name: Stubborn, modifiers: { debuff_duration_received: { percentMult: -0.2 } }, cost: { gold: 150 } }
- { id: vengeful, name: Vengeful, passiveIds: [vengeance], cost: { gold: 150 } }
- id: ancient
  name: Ancient
  description: For opponents that a new guild is not meant to beat.
  modifiers: { max_health: { percentMult: 1.5 }, damage_dealt: { percentMult: 0.8 }, size: { percentMult: 0.3 } }
