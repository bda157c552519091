- id: melee
  description: Every stage.
  stages: [hit, dodge, crit, block, collect, damage, resist, crit_damage, lifesteal, thorns]

- id: ranged
  description: Cannot be blocked, and meets no thorns.
  stages: [hit, dodge, crit, collect, damage, resist, crit_damage, lifesteal]

- id: spell
  description: Cannot be blocked.
  stages: [hit, dodge, crit, collect, damage, resist, crit_damage, lifesteal, thorns]

- id: dot
  description: Meets only resistance.
  stages: [collect, resist]
