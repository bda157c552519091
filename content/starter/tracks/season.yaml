id: road-of-banners
name: Road of Banners
description: Four weeks of rewards for the experience that a guild gains in them.
counterId: experience
resets: { startsAt: 2026-01-05T04:00, everyDays: 28 }
paidLane: { productId: season-pass, price: { gems: 300 } }
tiers:
  - { points: 20, rewards: { gold: 40 }, paid: { rewards: { gems: 20 } } }
  - { points: 100, rewards: { energy: 15 }, paid: { rewards: { gold: 300 } } }
  - { points: 200, rewards: { gems: 5 }, paid: { lootTableId: relics } }
  - { points: 350, rewards: { gold: 80 }, paid: { rewards: { gems: 30 } } }
  - { points: 500, rewards: { laurels: 5 }, paid: { lootTableId: trinkets } }
  - { points: 700, rewards: { gems: 10 }, paid: { rewards: { gold: 600 } } }
  - { points: 950, rewards: { gold: 150 }, paid: { rewards: { gems: 40 } } }
  - { points: 1200, lootTableId: trinkets, paid: { choiceTableId: relics } }
  - { points: 1500, rewards: { gems: 15 }, paid: { rewards: { gems: 60 } } }
  - { points: 1800, lootTableId: relics, paid: { rewards: { 'relic:silver-mask': 1 } } }
