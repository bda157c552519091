# No guild owns these. They are summoned, turned into, or fought against.
- id: grey-wolf
  name: Grey Wolf
  playable: false
  tags: [wild]
  attributes: { max_health: 140, attack_damage: 19, move_speed: 3, size: 0.6 }

- id: cave-bear
  name: Cave Bear
  playable: false
  tags: [wild]
  attributes: { max_health: 1650, attack_damage: 90, attack_speed: 0.8, physical_armor: 30, size: 1.2 }

- id: barrow-king
  name: Barrow King
  playable: false
  attributes: { max_health: 3200, attack_damage: 80, attack_speed: 0.7, physical_armor: 30, size: 1.4, move_speed: 1.5 }

- id: barrow-wight
  name: Barrow Wight
  playable: false
  attributes: { max_health: 350, attack_damage: 34, physical_armor: 10 }
