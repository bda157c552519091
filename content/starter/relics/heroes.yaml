- id: hunting-horn
  name: Hunting Horn
  sellsFor: { gold: 50 }
  description: Calls two wolves, which stay for a while.
  tags: [hunter, wild]
  attributes:
    { max_health: 780, attack_damage: 46, attack_speed: 0.8, attack_range: 4.5, ability_power: 40, physical_armor: 10 }
  attack: { kind: ranged }
  abilityIds: [call-the-pack]

- id: bear-pelt
  name: Bear Pelt
  sellsFor: { gold: 50 }
  description: Its bearer turns into a cave bear when badly hurt.
  tags: [wild]
  attributes: { max_health: 1050, attack_damage: 62, attack_speed: 0.9, physical_armor: 18 }
  abilityIds: [wake-the-bear]

- id: thunder-staff
  name: Thunder Staff
  sellsFor: { gold: 50 }
  description: Its lightning leaps from one enemy to the next, and comes cheaper among other arcanists.
  tags: [arcanist]
  attributes:
    {
      max_health: 790,
      attack_damage: 47,
      attack_speed: 0.8,
      attack_range: 4.5,
      ability_power: 70,
      physical_armor: 8,
      max_resource: 100,
      starting_resource: 40,
    }
  attack: { kind: ranged, damageType: magic }
  resource: { name: Mana, perAttack: 10, perSecond: 5 }
  abilityIds: [forked-lightning]

- id: war-banner
  name: War Banner
  sellsFor: { gold: 50 }
  description: Allies near it strike harder.
  tags: [vanguard, devout]
  attributes: { max_health: 1200, attack_damage: 60, attack_speed: 0.85, attack_range: 1, physical_armor: 26 }
  passiveIds: [raised-banner]

- id: oath-chain
  name: Oath Chain
  sellsFor: { gold: 50 }
  description: Takes a share of the blows that are meant for the most hurt ally.
  tags: [vanguard, devout]
  attributes: { max_health: 1400, attack_damage: 50, attack_speed: 0.8, physical_armor: 32, magic_armor: 15, size: 1 }
  abilityIds: [swear-oath]

- id: headsmans-sword
  name: Headsman's Sword
  sellsFor: { gold: 50 }
  description: Ends a weakened enemy at one stroke, and grows wilder in a crowd.
  tags: [hunter]
  attributes: { max_health: 1130, attack_damage: 68, attack_speed: 0.8, physical_armor: 22 }
  abilityIds: [behead, outnumbered]

- id: ashen-feather
  name: Ashen Feather
  sellsFor: { gold: 300 }
  description: Showers the three weakest enemies with cinders, and rises once from its own ashes.
  rarity: unique
  tags: [arcanist, wild]
  attributes:
    { max_health: 690, attack_damage: 48, attack_speed: 0.8, attack_range: 4, ability_power: 45, physical_armor: 8 }
  attack: { kind: ranged, damageType: magic }
  abilityIds: [cinder-shower, from-the-ashes]

- id: grave-bell
  name: Grave Bell
  sellsFor: { gold: 300 }
  description: Once a battle, it calls a fallen ally back.
  rarity: unique
  tags: [devout, arcanist]
  attributes: { max_health: 820, attack_damage: 52, attack_speed: 0.8, attack_range: 4.5, physical_armor: 10 }
  attack: { kind: ranged, damageType: magic }
  abilityIds: [toll-the-bell]
