- id: veteran
  name: Veteran
  description: Win 25 battles.
  category: achievement
  counterId: battles-won
  goal: 25
  rewards: { gems: 15 }
- id: warlord
  name: Warlord
  description: Win 250 battles.
  category: achievement
  prerequisiteIds: [veteran]
  counterId: battles-won
  goal: 250
  rewards: { gems: 40 }
  choiceTableId: relics
- id: crowd-favourite
  name: Crowd Favourite
  description: Win 20 bouts in the arena.
  category: achievement
  requires: level >= 2
  counterId: arena-wins
  goal: 20
  rewards: { gems: 25 }
- id: relic-smith
  name: Relic Smith
  description: Upgrade relics 3 times.
  category: achievement
  counterId: relics-upgraded
  goal: 3
  lootTableId: trinkets
- id: dependable
  name: Dependable
  description: Finish 30 daily quests.
  category: achievement
  counterId: daily-quests-done
  goal: 30
  rewards: { gems: 30 }
