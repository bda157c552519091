# Each step counts the guild's whole life, so a player who has run ahead is never stuck.
- id: first-victory
  name: First Victory
  description: Win a battle.
  category: tutorial
  counterId: battles-won
  goal: 1
  rewards: { gold: 50 }
- id: to-market
  name: To Market
  description: Take an offer at the market. The alms are free.
  category: tutorial
  prerequisiteIds: [first-victory]
  counterId: offers-bought
  goal: 1
  rewards: { 'item:whetstone': 1 }
- id: well-armed
  name: Well Armed
  description: Give a vessel a relic or an item.
  category: tutorial
  prerequisiteIds: [to-market]
  counterId: vessels-outfitted
  goal: 1
  rewards: { gems: 10 }
