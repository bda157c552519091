- id: throw-grenade
  name: Throw Grenade
  description: Hurts everyone around a spot, once a battle.
  activation: ground
  range: 5
  usesPerBattle: 1
  zone: 'shape.Sphere(min: 0, max: 1)'
  actions: [{ type: damage, to: impact, amount: 4 }]

- id: fire-rocket
  name: Fire Rocket
  description: Hurts everyone around a spot, and most whoever stands on it. It cannot follow a move.
  activation: ground
  range: 10
  costs: { action_points: 2 }
  usesPerBattle: 1
  warmup: 1
  useCondition: self.moved == 0
  zone: 'shape.Sphere(max: 2)'
  actions:
    - { type: damage, amount: 6 }
    - { type: damage, to: impact, amount: 3 }

- id: martyr
  name: Martyr
  description: Drops a grenade at its own feet when it dies.
  activation: triggered
  trigger: death
  zone: { shape: circle, radius: 1, around: self, affects: all }
  actions: [{ type: damage, to: impact, amount: 5 }]

- id: lay-mine
  name: Lay Mine
  description: Hides a mine, which explodes when an enemy steps beside it.
  activation: ground
  range: 3
  usesPerBattle: 2
  actions: [{ type: spawn, relicId: mine }]

- id: tripwire
  name: Tripwire
  description: Its owner destroys itself when an enemy steps beside it.
  activation: triggered
  trigger: enemy_moved
  range: 0.5
  actions: [{ type: change_pool, to: self, pool: health, operation: set, value: 0 }]

- id: spill-fuel
  name: Spill Fuel
  description: When it breaks, its oil runs out and catches fire.
  activation: triggered
  trigger: death
  zone: { shape: circle, radius: 1, around: self, affects: all }
  actions: [{ type: element, to: impact, elementId: fire }]

- id: incendiary
  name: Incendiary
  description: Sets a spot on fire.
  activation: ground
  range: 5
  cooldown: 3
  actions: [{ type: element, elementId: fire }]
