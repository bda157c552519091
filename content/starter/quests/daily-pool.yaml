- id: drill
  name: Drill
  description: Fight 5 battles.
  category: daily
  poolId: daily
  weight: 3
  counterId: battles-fought
  goal: 5
  rewards: { gold: 40 }
- id: clear-the-road
  name: Clear the Road
  description: Win 4 battles.
  category: daily
  poolId: daily
  weight: 3
  counterId: battles-won
  goal: 4
  rewards: { gems: 3 }
- id: a-bout
  name: A Bout
  description: Win in the arena.
  category: daily
  poolId: daily
  weight: 2
  counterId: arena-wins
  goal: 1
  rewards: { gems: 4 }
- id: errands
  name: Errands
  description: Take 2 offers at the market.
  category: daily
  poolId: daily
  weight: 2
  counterId: offers-bought
  goal: 2
  rewards: { energy: 10 }
- id: open-purse
  name: Open Purse
  description: Spend 150 gold at the market.
  category: daily
  poolId: daily
  weight: 1
  counterId: gold-spent
  goal: 150
  rewards: { gems: 4 }
- id: full-purse
  name: Full Purse
  description: Win 200 gold in battle.
  category: daily
  poolId: daily
  weight: 2
  counterId: gold-earned
  goal: 200
  rewards: { gold: 50 }
