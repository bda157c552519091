- id: training-yard
  name: Training Yard
  description: Sparring partners with blunt weapons.
  rewards: { gold: 25 }
  paidWins: { count: 20, resets: &daily { cron: '0 4 * * *', timeZone: Europe/Berlin } }
  team:
    units:
      - { relicId: barn-door, x: 2, y: -1 }
      - { relicId: barn-door, x: 2, y: 1 }
      - { relicId: rusty-sword, x: 3, y: 0 }
      - { relicId: poachers-sling, x: 6, y: 0 }

- id: tactics-drill
  name: Tactics Drill
  description: Sparring in turns, one step at a time.
  gridId: drill-ground
  rewards: { gold: 25 }
  paidWins: { count: 5, resets: *daily }
  team:
    units:
      - { relicId: barn-door, x: 2, y: 0 }
      - { relicId: rusty-sword, x: 3, y: 1 }
      - { relicId: poachers-sling, x: 6, y: 0 }

- id: bandit-toll
  name: Bandit Toll
  description: Pay to get close, then take it back with interest.
  cost: { gold: 50 }
  rewards: { gold: 120 }
  paidWins: { count: 10, resets: *daily }
  team:
    units:
      - { relicId: rusty-sword, x: 2, y: -1 }
      - { relicId: night-dagger, x: 3, y: 2 }
      - { relicId: poachers-sling, x: 6, y: 0 }

- id: poachers-camp
  name: Poachers' Camp
  description: They would rather shoot than talk.
  cost: { energy: 4 }
  rewards: { gold: 90 }
  lootTableId: roadside
  firstClear: { rewards: { gems: 10 }, choiceTableId: relics }
  team:
    units:
      - { relicId: barn-door, x: 2, y: 0 }
      - { relicId: yew-longbow, x: 6, y: -2, itemIds: [venom-vial] }
      - { relicId: poachers-sling, x: 6, y: 2 }
      - { relicId: poachers-sling, x: 7, y: 0 }

- id: pike-wall
  name: Pike Wall
  description: Do not stand in a line.
  cost: { energy: 5 }
  rewards: { gold: 130 }
  lootTableId: roadside
  firstClear: { rewards: { gems: 15 }, choiceTableId: trinkets }
  team:
    artifactIds: [war-drum]
    units:
      - { relicId: tower-shield, x: 1, y: 0 }
      - { relicId: iron-pike, x: 2, y: -1 }
      - { relicId: iron-pike, x: 2, y: 1 }
      - { relicId: siege-arbalest, x: 6, y: 0 }

- id: frozen-ford
  name: Frozen Ford
  description: Spread out, or freeze together.
  cost: { energy: 6 }
  rewards: { gold: 160 }
  lootTableId: roadside
  firstClear: { rewards: { gems: 20 }, choiceTableId: relics }
  team:
    artifactIds: [black-candle]
    units:
      - { relicId: tower-shield, x: 2, y: -1, itemIds: [chain-shirt] }
      - { relicId: reaver-axe, x: 2, y: 1 }
      - { relicId: rime-staff, x: 6, y: -1 }
      - { relicId: rime-staff, x: 6, y: 1, itemIds: [hourglass] }

- id: windy-cloister
  name: Windy Cloister
  description: Nobody stays where they were put.
  cost: { energy: 7 }
  rewards: { gold: 200 }
  lootTableId: roadside
  firstClear: { rewards: { gems: 25 }, choiceTableId: trinkets }
  team:
    guildmasterId: marshal-oda
    units:
      - { relicId: gale-wraps, x: 2, y: -2, itemIds: [runed-edge] }
      - { relicId: gale-wraps, x: 2, y: 2, itemIds: [leech-ring] }
      - { relicId: tide-anchor, x: 2, y: 0 }
      - { relicId: dawn-censer, x: 6, y: 0, aiProfileId: cautious }

- id: knives-in-the-dark
  name: Knives in the Dark
  description: Guard the back line.
  cost: { energy: 8 }
  rewards: { gold: 240 }
  lootTableId: roadside
  firstClear: { rewards: { gems: 30 }, choiceTableId: relics }
  team:
    guildmasterId: seer-vashti
    units:
      - { relicId: reaver-axe, x: 2, y: 0, itemIds: [troll-tonic] }
      - { relicId: night-dagger, x: 2, y: -4, itemIds: [venom-vial] }
      - { relicId: night-dagger, x: 2, y: 4, itemIds: [bent-coin] }
      - { relicId: night-dagger, x: 3, y: 0, itemIds: [whetstone] }

- id: hall-of-masks
  name: Hall of Masks
  description: Every face here is borrowed.
  cost: { energy: 9 }
  rewards: { gold: 320 }
  lootTableId: roadside
  firstClear: { rewards: { gems: 35 }, choiceTableId: trinkets }
  team:
    guildmasterId: seer-vashti
    artifactIds: [warding-lantern]
    units:
      - { relicId: tower-shield, x: 2, y: -1 }
      - { relicId: reaver-axe, x: 2, y: 1 }
      - { relicId: ember-tome, x: 6, y: 0 }
      - { relicId: silver-mask, x: 5, y: -2 }
      - { relicId: silver-mask, x: 5, y: 2 }

- id: flawless-court
  name: Flawless Court
  description: Control slides off them.
  cost: { energy: 10 }
  rewards: { gold: 420 }
  lootTableId: roadside
  firstClear: { rewards: { gems: 40 }, choiceTableId: relics }
  team:
    guildmasterId: marshal-oda
    artifactIds: [warding-lantern]
    units:
      - { relicId: flawless-crown, x: 2, y: -1, perkIds: [vengeful] }
      - { relicId: flawless-crown, x: 2, y: 1, itemIds: [rowan-charm] }
      - { relicId: tide-anchor, x: 3, y: 0 }
      - { relicId: siege-arbalest, x: 7, y: 1 }
      - { relicId: dawn-censer, x: 6, y: -1 }

- id: dragon-gate
  name: Dragon Gate
  description: Come back when the guild has grown.
  cost: { gold: 100 }
  rewards: { gold: 1000 }
  paidWins: { count: 3, resets: *daily }
  team:
    guildmasterId: seer-vashti
    artifactIds: [black-candle]
    units:
      - { relicId: wyrm-heart, x: 2, y: -1.5, perkIds: [ancient] }
      - { relicId: wyrm-heart, x: 2, y: 1.5, perkIds: [ancient] }
      - { relicId: ember-tome, x: 6, y: -1 }
      - { relicId: ember-tome, x: 6, y: 1 }
