- id: marshal-oda
  name: Marshal Oda
  cost: { gold: 1000 }
  description: Keeps her people armored, hurried and alive.
  modifiers: { physical_armor: 5 }
  attributes: { ability_power: 60 }
  spells:
    - { abilityId: rally, castWhen: time >= 5 }
    - { abilityId: field-dressing, castWhen: true }
  startingSet:
    wallet: { gold: 200 }
    vessels:
      - { vesselId: brannoch, relicId: tower-shield, x: 2, y: -1 }
      - { vesselId: dagna, relicId: iron-pike, x: 2, y: 1 }
      - { vesselId: ysolde, relicId: yew-longbow, x: 6, y: 1 }
      - { vesselId: maelis, relicId: dawn-censer, x: 6, y: -1 }
      - { vesselId: pell }
    relicIds: [rime-staff, rusty-sword]
    itemIds: [whetstone]

- id: seer-vashti
  name: Seer Vashti
  cost: { gold: 1000 }
  description: Curses the strong, and now and then pulls down a star.
  modifiers: { ability_power: 8 }
  attributes: { ability_power: 90 }
  spells:
    - { abilityId: hex, castWhen: time >= 3 }
    - { abilityId: falling-star, castWhen: self.allies < self.enemies, rechargeBattles: 2 }
  startingSet:
    wallet: { gold: 200 }
    vessels:
      - { vesselId: brannoch, relicId: tower-shield, x: 2, y: -1 }
      - { vesselId: corvin, relicId: reaver-axe, x: 2, y: 1 }
      - { vesselId: orrin, relicId: ember-tome, x: 6, y: 1 }
      - { vesselId: tamsin, relicId: rime-staff, x: 6, y: -1 }
      - { vesselId: pell }
    relicIds: [night-dagger, poachers-sling]
    itemIds: [rowan-charm]
