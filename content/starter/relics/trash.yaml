- id: rusty-sword
  name: Rusty Sword
  sellsFor: { gold: 10 }
  description: It still has one good edge.
  rarity: trash
  tags: [vanguard]
  attributes: { max_health: 1200, attack_damage: 69, attack_speed: 0.95, physical_armor: 25 }

- id: poachers-sling
  name: Poacher's Sling
  sellsFor: { gold: 10 }
  description: Throws stones from a safe distance.
  rarity: trash
  tags: [hunter]
  attributes: { max_health: 820, attack_damage: 67, attack_range: 4.5, physical_armor: 10 }
  attack: { kind: ranged }

- id: barn-door
  name: Barn Door
  sellsFor: { gold: 10 }
  description: Heavy, wide and full of splinters.
  rarity: trash
  attributes: { max_health: 1370, attack_damage: 54, attack_speed: 0.8, physical_armor: 40, size: 1, move_speed: 1.8 }
  passiveIds: [splinters]
