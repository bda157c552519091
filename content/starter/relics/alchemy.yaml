- id: tinkers-lantern
  name: Tinker's Lantern
  sellsFor: { gold: 50 }
  description: Spills oil under the enemy, and then strikes a spark.
  tags: [arcanist]
  attributes:
    { max_health: 870, attack_damage: 55, attack_speed: 0.8, attack_range: 4.5, ability_power: 80, physical_armor: 10 }
  attack: { kind: ranged, damageType: magic }
  abilityIds: [spark, spill-oil]

- id: winter-ewer
  name: Winter Ewer
  sellsFor: { gold: 50 }
  description: Floods the ground under the enemy, and then freezes it.
  tags: [arcanist]
  attributes:
    { max_health: 880, attack_damage: 56, attack_speed: 0.8, attack_range: 4.5, ability_power: 50, physical_armor: 10 }
  attack: { kind: ranged, damageType: magic }
  abilityIds: [hoarfrost, downpour]
