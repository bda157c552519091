- id: tower-shield
  name: Tower Shield
  sellsFor: { gold: 50 }
  description: Draws the enemy's blows, and shields itself against them.
  tags: [vanguard]
  attributes:
    max_health: 1180
    attack_damage: 44
    attack_speed: 0.8
    physical_armor: 38
    magic_armor: 25
    size: 1
    max_resource: 100
    starting_resource: 40
  resource: { name: Resolve, perAttack: 6, perHitTaken: 7 }
  aiProfileId: frontline
  abilityIds: [hold-the-line]

- id: iron-pike
  name: Iron Pike
  sellsFor: { gold: 50 }
  description: Every thrust runs through a whole line of enemies.
  tags: [vanguard]
  attributes:
    {
      max_health: 1050,
      attack_damage: 54,
      attack_speed: 0.85,
      attack_range: 1.4,
      physical_armor: 28,
      max_resource: 100,
    }
  attack:
    zone: { shape: line, length: 3.2, width: 0.5 }
  resource: { name: Fury, perAttack: 16, perHitTaken: 4 }
  abilityIds: [sunder]

- id: rime-staff
  name: Rime Staff
  sellsFor: { gold: 50 }
  description: Slows with every bolt, and freezes crowds.
  tags: [arcanist]
  attributes:
    max_health: 810
    attack_damage: 48
    attack_speed: 0.8
    attack_range: 4.5
    ability_power: 60
    physical_armor: 8
    max_resource: 100
    starting_resource: 30
  attack:
    kind: ranged
    damageType: magic
    onHit: [{ type: apply_effect, effectId: chilled }]
  resource: { name: Mana, perAttack: 10, perSecond: 4 }
  aiProfileId: artillery
  abilityIds: [deep-freeze]

- id: dawn-censer
  name: Dawn Censer
  sellsFor: { gold: 50 }
  description: Its attacks heal the most hurt ally.
  tags: [devout]
  attributes:
    max_health: 880
    attack_damage: 52
    attack_speed: 0.8
    attack_range: 4.5
    ability_power: 50
    physical_armor: 10
    max_resource: 100
  attack: { kind: ranged, damageType: magic, heals: true }
  resource: { name: Faith, perAttack: 8, perSecond: 4 }
  abilityIds: [renewal]

- id: yew-longbow
  name: Yew Longbow
  sellsFor: { gold: 50 }
  description: Shoots on the move. Its mark jumps to new prey when the old one dies.
  tags: [hunter]
  attributes: { max_health: 730, attack_damage: 48, attack_range: 5, physical_armor: 10, projectile_speed: 16 }
  attack: { kind: ranged, whileMoving: true }
  aiProfileId: skirmisher
  abilityIds: [mark-prey]

- id: night-dagger
  name: Night Dagger
  sellsFor: { gold: 50 }
  description: Walks unseen to the softest enemy, and slips two blows.
  tags: [hunter]
  attributes: { max_health: 830, attack_damage: 51, attack_speed: 1.2, physical_armor: 16, move_speed: 2.8, size: 0.7 }
  aiProfileId: stalker
  abilityIds: [vanish, sidestep]

- id: gale-wraps
  name: Gale Wraps
  sellsFor: { gold: 50 }
  description: Throws an enemy back, appears behind it and strikes twice as hard.
  tags: [wild]
  attributes:
    { max_health: 1060, attack_damage: 54, attack_speed: 1.1, physical_armor: 22, move_speed: 2.4, max_resource: 100 }
  attack: { whileMoving: true }
  resource: { name: Breath, perAttack: 15 }
  aiProfileId: duelist
  abilityIds: [gale-palm]

- id: ember-tome
  name: Ember Tome
  sellsFor: { gold: 50 }
  description: Hurls fire that keeps burning.
  tags: [arcanist]
  attributes:
    max_health: 820
    attack_damage: 50
    attack_speed: 0.8
    attack_range: 4.5
    ability_power: 70
    physical_armor: 8
    max_resource: 100
    starting_resource: 40
  attack: { kind: ranged, damageType: magic }
  resource: { name: Mana, perAttack: 10, perSecond: 5 }
  aiProfileId: artillery
  abilityIds: [fireball]

- id: reaver-axe
  name: Reaver Axe
  sellsFor: { gold: 50 }
  description: Cleaves all before it, and grows faster with every hit.
  tags: [wild]
  attributes: { max_health: 1140, attack_damage: 61, attack_speed: 0.75, physical_armor: 20 }
  attack:
    zone: { shape: cone, length: 1.6, degrees: 120 }
  passiveIds: [bloodlust]
  abilityIds: [last-stand]

- id: siege-arbalest
  name: Siege Arbalest
  sellsFor: { gold: 50 }
  description: Slow bolts that pass through armor, and through the enemy behind it.
  tags: [hunter]
  attributes:
    max_health: 780
    demolition: 40
    attack_damage: 84
    attack_speed: 0.5
    attack_range: 5.5
    physical_armor: 12
    physical_penetration_rate: 30
    projectile_pierce: 1
    move_speed: 1.7
  attack: { kind: ranged }
  abilityIds: [executioners-bolt]
