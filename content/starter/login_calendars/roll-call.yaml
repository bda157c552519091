id: roll-call
name: Roll Call
description: A gift for each day. Miss two days in a row, and it begins again.
resets: { cron: '0 4 * * *' }
graceDays: 1
days:
  - rewards: { gold: 40 }
  - rewards: { energy: 15 }
  - rewards: { gems: 3 }
  - rewards: { gold: 80 }
  - rewards: { laurels: 3 }
  - rewards: { gems: 6 }
  - { rewards: { gems: 10 }, lootTableId: relics }
