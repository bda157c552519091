- id: ranged-attack
  name: Ranged Attack
  description: One shot. Cover takes a quarter off the chance to hit.
  kind: attack
  costs: { action_points: 1, ammo: 1 }
  hitChance: &chance (self.aim - target.dodge - 25 * cover) / 100
  actions:
    - &shot { type: damage, amount: 'self.attack_damage * (target.has.robot ? self.robot_damage : 1)' }

- id: reload-weapon
  name: Reload
  description: Fills the magazine.
  activation: self
  kind: reload
  costs: { action_points: 1 }
  useCondition: self.ammo < self.magazine_capacity
  actions: [{ type: change_pool, to: self, pool: ammo, operation: set, value: self.magazine_capacity }]

- id: executioner
  name: Executioner
  description: A double shot at an enemy that has less than half its health.
  kind: attack
  target: { prefer: lowest_health }
  targetCondition: target.health_share < 0.5
  costs: { action_points: 1, ammo: 1 }
  cooldown: 2
  hitChance: *chance
  actions: [{ type: damage, amount: 2 * self.attack_damage }]

- id: overwatch
  name: Overwatch
  description: Until its next turn, or until it acts, it shoots the first enemy that moves in its sight.
  activation: self
  costs: { action_points: 1 }
  useCondition: self.ammo > 0 && !self.has.overwatch
  actions: [{ type: apply_effect, effectId: on-overwatch }]

- id: overwatch-shot
  name: Overwatch Shot
  activation: triggered
  trigger: enemy_moved
  kind: attack
  range: 7
  costs: { ammo: 1 }
  useCondition: self.has.overwatch
  hitChance: *chance
  actions:
    - { type: dispel, to: self, tags: [overwatch] }
    - *shot

- id: barbed-shot
  name: Barbed Shot
  description: The target cannot be healed in its next turn.
  kind: attack
  costs: { action_points: 1, ammo: 1 }
  cooldown: 3
  hitChance: *chance
  actions:
    - *shot
    - { type: apply_effect, effectId: healing-block }
