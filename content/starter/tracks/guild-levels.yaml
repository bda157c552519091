id: guild-levels
name: Guild Level
counterId: experience
givesLevel: true
tiers:
  - { points: 30, rewards: { gold: 50 } }
  - { points: 80, rewards: { energy: 20 } }
  - { points: 160, rewards: { gems: 10 } }
  - { points: 300, lootTableId: relics }
  - { points: 500, rewards: { gold: 200 } }
  - { points: 800, rewards: { gems: 20 } }
  - { points: 1300, lootTableId: trinkets }
  - { points: 2000, rewards: { gold: 500 } }
  - { points: 3000, rewards: { gems: 40 }, choiceTableId: relics }
