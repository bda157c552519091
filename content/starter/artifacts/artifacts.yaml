- {
    id: war-drum,
    name: War Drum,
    modifiers: { attack_speed: { percentAdd: 0.05 }, move_speed: { percentAdd: 0.1 } },
    sellsFor: { gold: 120 },
  }
- { id: warding-lantern, name: Warding Lantern, passiveIds: [warded], sellsFor: { gold: 120 } }
- id: black-candle
  name: Black Candle
  sellsFor: { gold: 120 }
  modifiers: { debuff_duration_applied: { percentMult: 0.25 }, magic_penetration_rate: 15 }
