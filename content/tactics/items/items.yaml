- { id: grenade, name: Grenade, slot: belt, abilityIds: [throw-grenade] }

- { id: firebomb, name: Firebomb, slot: belt, abilityIds: [incendiary] }

- id: heat-ammo
  name: HEAT Ammunition
  description: Shots deal double damage to robots.
  slot: magazine
  modifiers: { robot_damage: { percentMult: 1 } }

- { id: drum-magazine, name: Drum Magazine, slot: magazine, modifiers: { magazine_capacity: 2 } }
