id: tavern
name: The Crossroads Tavern
description: Stand a round, and see who sits down. A champion comes within twenty.
lootTableId: tavern
price: { gems: 15 }
tenPrice: { gems: 135 }
free: { resets: { cron: '0 4 * * *' } }
