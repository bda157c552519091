# A lineup has four units, so a guild chooses between one trait in full and two by halves.
- id: vanguard
  name: Vanguard
  description: Shoulder to shoulder, they are harder to hurt.
  tag: vanguard
  tiers:
    - { count: 2, modifiers: { physical_armor: 6, magic_armor: 6 } }
    - { count: 4, modifiers: { physical_armor: 18, magic_armor: 18 } }

- id: arcanist
  name: Arcanist
  description: Their spells feed on each other.
  tag: arcanist
  tiers:
    - { count: 2, modifiers: { ability_power: 15 } }
    - { count: 4, modifiers: { ability_power: 45, cooldown_duration: { percentMult: -0.15 } } }

- id: hunter
  name: Hunter
  description: They shoot faster, and four of them find the gaps in armor.
  tag: hunter
  tiers:
    - { count: 2, modifiers: { attack_speed: { percentAdd: 0.06 } } }
    - { count: 4, modifiers: { attack_speed: { percentAdd: 0.15 }, physical_penetration_rate: 25 } }

- id: wild
  name: Wild
  description: Wounds make them fiercer. Summoned beasts share in it.
  tag: wild
  tiers:
    - { count: 2, passiveIds: [cornered] }
    - { count: 4, passiveIds: [cornered], modifiers: { lifesteal: 12 } }

- id: devout
  name: Devout
  description: Each different devout relic helps the whole team to mend, and to bear magic.
  tag: devout
  distinct: true
  appliesTo: team
  tiers:
    - { count: 2, modifiers: { magic_armor: 8, healing_taken: { percentAdd: 0.1 } } }
    - { count: 3, modifiers: { magic_armor: 16, healing_taken: { percentAdd: 0.25 } } }
