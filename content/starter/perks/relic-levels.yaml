- id: tempered
  name: Tempered
  modifiers: { max_health: { percentAdd: 0.1 }, damage_dealt: { percentAdd: 0.1 } }
- id: honed
  name: Honed
  modifiers: { max_health: { percentAdd: 0.2 }, damage_dealt: { percentAdd: 0.2 } }
- id: storied
  name: Storied
  modifiers: { max_health: { percentAdd: 0.35 }, damage_dealt: { percentAdd: 0.35 } }
