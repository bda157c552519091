name: One of everything
relicUpgrades: [{ copies: 1, perkId: hardy }]
arena: { seasonRewards: [{ upToRank: 1, rewards: { gems: 5 } }] }
world:
  side: 64
  nodes: [{ id: mine, currency: gold, amount: 100, perSecond: 1, density: 1 }]
  monsters: [{ id: wolf, encounterId: yard, loot: { gems: 1 }, density: 1 }]
