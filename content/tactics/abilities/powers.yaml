- id: medkit
  name: Medkit
  description: Heals an ally, unless something blocks it.
  target: { side: allies, prefer: lowest_health_percent }
  targetCondition: target.missing_health > 0
  range: 3
  usesPerBattle: 3
  actions:
    - { type: change_pool, pool: health, value: 'min(5, target.missing_health)', reducedBy: healing_resistance }

- id: poison-spit
  name: Poison Spit
  description: The target loses health as each of its next three turns begins, and stands in poison.
  kind: attack
  range: 5
  cooldown: 3
  actions:
    - { type: apply_effect, effectId: poisoned }
    - { type: element, elementId: poison }

- id: mind-control
  name: Mind Control
  description: An enemy that is no robot fights for this side for a turn, or until the controller dies.
  target: { lacksTags: [robot, controlled], prefer: highest_health }
  costs: { action_points: 2 }
  warmup: 1
  cooldown: 5
  actions: [{ type: apply_effect, effectId: mind-controlled }]

- id: bless-ground
  name: Bless Ground
  description: Blesses what lies around an ally.
  activation: ground
  target: { side: allies, prefer: lowest_health_percent }
  cooldown: 3
  zone: { shape: circle, radius: 1, affects: allies }
  actions: [{ type: element, to: impact, elementId: bless }]

- id: cursed-flame
  name: Cursed Flame
  description: A fire that plain water does not put out.
  activation: ground
  cooldown: 4
  actions: [{ type: element, elementId: fire, magic: cursed }]

- id: arc
  name: Arc
  description: A shock that runs through water.
  activation: ground
  range: 6
  cooldown: 3
  actions:
    - { type: damage, damageType: shock, amount: 2 }
    - { type: element, elementId: electricity }

- id: monsoon
  name: Monsoon
  description: Rain on a patch of ground.
  activation: ground
  cooldown: 4
  zone: { shape: circle, radius: 1 }
  actions: [{ type: element, to: impact, elementId: water }]
