- id: rifle
  name: Rifle
  description: Shoots, reloads and keeps watch.
  attributes: { magazine_capacity: 4 }
  attack: { kind: none }
  abilityIds: [ranged-attack, overwatch, reload-weapon, overwatch-shot]

- id: launcher
  name: Launcher
  description: One rocket, and a short gun for afterwards.
  attributes: { max_health: 26, attack_range: 6, physical_armor: 1, move_speed: 3, magazine_capacity: 3 }
  attack: { kind: none }
  abilityIds: [fire-rocket, ranged-attack, reload-weapon]

- id: long-rifle
  name: Long Rifle
  description: Finishes the wounded, and keeps them from being patched up.
  attributes: { max_health: 19, attack_damage: 5, attack_range: 10, aim: 90, magazine_capacity: 2 }
  attack: { kind: none }
  abilityIds: [executioner, barbed-shot, ranged-attack, reload-weapon]

- id: field-kit
  name: Field Kit
  description: Heals, and lays mines.
  attributes: { attack_damage: 3, attack_range: 5, magazine_capacity: 4 }
  attack: { kind: none }
  abilityIds: [medkit, lay-mine, ranged-attack, reload-weapon]

- id: psi-amp
  name: Psi Amplifier
  description: Turns an enemy on its own side.
  attributes: { max_health: 18, attack_damage: 2, attack_range: 6, magazine_capacity: 3 }
  attack: { kind: none }
  abilityIds: [mind-control, cursed-flame, ranged-attack, reload-weapon]

- id: sentry-frame
  name: Sentry Frame
  description: An armored robot.
  tags: [robot]
  attributes: { max_health: 26, attack_damage: 3, aim: 70, physical_armor: 1, move_speed: 3, magazine_capacity: 3 }
  attack: { kind: none }
  abilityIds: [arc, ranged-attack, overwatch, reload-weapon, overwatch-shot]

- id: venom-gland
  name: Venom Gland
  description: Spits poison, and closes in with its claws.
  attributes: { max_health: 16, attack_damage: 3, attack_range: 0.6, move_speed: 5 }
  abilityIds: [poison-spit]
