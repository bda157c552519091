- id: mine
  name: Mine
  object: { solid: false, breakable: true }
  attributes: { max_health: 1 }
  attack: { kind: none }
  passiveIds: [buried]
  abilityIds: [tripwire, martyr]

- id: barrel
  name: Fuel Barrel
  object: { breakable: true }
  attributes: { max_health: 3 }
  attack: { kind: none }
  abilityIds: [martyr, spill-fuel]

- id: steel-door
  name: Door
  object: { door: true, blocksSight: true, breakable: true }
  attributes: { max_health: 8 }
  attack: { kind: none }
