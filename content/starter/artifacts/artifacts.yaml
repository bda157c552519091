- { id: war-drum, name: War Drum, modifiers: { attack_speed: { percentAdd: 0.05 }, move_speed: { percentAdd: 0.1 } } }
- { id: warding-lantern, name: Warding Lantern, passiveIds: [warded] }
- id: black-candle
  name: Black Candle
  modifiers: { debuff_duration_applied: { percentMult: 0.25 }, magic_penetration_rate: 15 }
