- id: flawless-crown
  name: Flawless Crown
  sellsFor: { gold: 300 }
  description: Sheds every curse, and for a moment nothing can touch it.
  rarity: unique
  tags: [devout, vanguard]
  attributes:
    { max_health: 1080, attack_damage: 60, attack_speed: 0.9, physical_armor: 26, ability_power: 40, max_resource: 100 }
  resource: { name: Mana, perAttack: 7, perHitTaken: 3 }
  passiveIds: [poise]
  abilityIds: [unblemished, shrug-off]

- id: silver-mask
  name: Silver Mask
  sellsFor: { gold: 300 }
  description: Becomes its most dangerous ally for a while.
  rarity: unique
  tags: [arcanist]
  attributes: { max_health: 900, attack_damage: 52, attack_speed: 0.9, attack_range: 3.5, ability_power: 40 }
  attack: { kind: ranged, damageType: magic }
  abilityIds: [borrow-face, strip-away]

- id: tide-anchor
  name: Tide Anchor
  sellsFor: { gold: 300 }
  description: Drags the farthest enemy in, and sweeps the rest away.
  rarity: unique
  tags: [vanguard, wild]
  attributes: { max_health: 1040, attack_damage: 42, attack_speed: 0.8, physical_armor: 32, ability_power: 40, size: 1 }
  passiveIds: [brine-blood]
  abilityIds: [undertow, breaker]

- id: wyrm-heart
  name: Wyrm Heart
  sellsFor: { gold: 300 }
  description: Scales, a burning breath and a last blaze.
  rarity: unique
  tags: [wild]
  attributes:
    { max_health: 1120, attack_damage: 52, attack_speed: 0.8, ability_power: 60, size: 1.2, max_resource: 100 }
  resource: { name: Heat, perAttack: 10, perSecond: 4 }
  passiveIds: [hardening-scales]
  abilityIds: [wyrm-breath, last-blaze]
