id: market
name: Market
slots: 3
offers:
  - { id: alms, name: Daily Alms, price: {}, rewards: { gold: 50, gems: 2 }, limit: 1 }
  - { id: relic-chest, name: Relic Chest, price: { gold: 150 }, lootTableId: relics }
  - { id: relic-pick, name: Collector's Pick, price: { gems: 20 }, choiceTableId: relics }
  - { id: hot-meal, name: Hot Meal, price: { gems: 10 }, rewards: { energy: 30 }, limit: 3 }
  - { id: whetstone, name: Whetstone, price: { gold: 80 }, rewards: { 'item:whetstone': 1 }, limit: 2, weight: 3 }
  - { id: chain-shirt, name: Chain Shirt, price: { gold: 80 }, rewards: { 'item:chain-shirt': 1 }, limit: 2, weight: 3 }
  - { id: rowan-charm, name: Rowan Charm, price: { gold: 80 }, rewards: { 'item:rowan-charm': 1 }, limit: 2, weight: 3 }
  - { id: trinket-box, name: Trinket Box, price: { gold: 180 }, lootTableId: trinkets, limit: 1, weight: 2 }
  - { id: gale-wraps, name: Gale Wraps, price: { gold: 250 }, rewards: { 'relic:gale-wraps': 1 }, limit: 1, weight: 2 }
  - { id: war-drum, name: War Drum, price: { gold: 400 }, rewards: { 'artifact:war-drum': 1 }, limit: 1, weight: 1 }
