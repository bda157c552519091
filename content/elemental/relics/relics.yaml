- id: fire-sword
  name: Fire Sword
  description: Each blow is steel and flame at once.
  attributes: { attack_damage: 70, fire_damage: 30, defense: 15, fire_resistance: 15, crit_chance: 20, lifesteal: 10 }
  abilityIds: [flame-lash]

- id: frost-bow
  name: Frost Bow
  description: Hard to hit, and not always on target.
  attributes:
    { max_health: 750, attack_damage: 55, frost_damage: 40, attack_range: 5, accuracy: 85, dodge: 25, crit_chance: 10 }
  attack: { kind: ranged }

- id: briar-shield
  name: Briar Shield
  description: Blocks some blows, and returns part of the rest.
  attributes: { max_health: 1200, attack_damage: 50, defense: 25, frost_resistance: 40, block_chance: 25, thorns: 20 }
