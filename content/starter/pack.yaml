name: Starter
description: A small, complete game to play, to read and to copy from.
defaultGuildmasterId: marshal-oda
lineupSize: 4
displacementEffectId: airborne

explosion:
  elementId: fire
  actions: [{ type: damage, pipeline: dot, amount: 90 }]

relicUpgrades:
  - { copies: 1, cost: { gold: 100 }, perkId: tempered }
  - { copies: 2, cost: { gold: 300 }, perkId: honed }
  - { copies: 4, cost: { gold: 900 }, perkId: storied }

arena:
  cost: { laurels: 1 }
  rewards: { gold: 60 }
  seasonRewards:
    - { upToRank: 1, rewards: { gems: 200, 'relic:flawless-crown': 1 } }
    - { upToRank: 10, rewards: { gems: 100 } }
    - { upToRank: 1000, rewards: { gems: 30 } }
    - { upToRank: 1000000000, rewards: { gold: 200 } }

names:
  renameCost: { gems: 20 }

wordFilter:
  blocked: [kys, kill yourself]

alliances:
  cost: { gold: 100 }

world:
  demolitionAttributeId: demolition
  captureReward: { gold: 2000 }
  moveCost: { gold: 200 }
  city: { garrisonEncounterId: poachers-camp, guardEncounterId: bandit-toll }
  cityLevels:
    - { weight: 6 }
    - { weight: 3, garrison: 30, durability: 4000, garrisonEncounterId: pike-wall, captureReward: { gold: 5000 } }
    - weight: 1
      garrison: 50
      durability: 8000
      garrisonEncounterId: frozen-ford
      captureReward: { gold: 12000 }
      plan: { walls: 2, mainLine: 4, demolitionLine: 5, camps: 8, lineLength: 7 }
  pass: { garrisonEncounterId: poachers-camp, guardEncounterId: bandit-toll }
  dock: { garrisonEncounterId: bandit-toll, guardEncounterId: bandit-toll }
  camp: { garrisonEncounterId: bandit-toll }
  builtCamp: { garrison: 4, durability: 300 }
  nodes:
    - { id: gold-stream, currency: gold, amount: 600, perSecond: 1, density: 25 }
    - { id: gold-mine, currency: gold, amount: 5000, perSecond: 4, guardEncounterId: poachers-camp, density: 8 }
  monsters:
    - { id: bandits, encounterId: bandit-toll, loot: { gold: 80 }, density: 15 }
    - { id: dragon, encounterId: dragon-gate, loot: { gold: 1000 }, density: 0.5 }
