- id: twin-wyrms
  name: The Twin Wyrms
  description: No guild can beat them alone, but every wound stays.
  calendar: { cron: '0 4 * * MON', timeZone: Europe/Berlin }
  encounterId: dragon-gate
  health: 300000
  attempts: 3
  attemptsReset: { cron: '0 4 * * *', timeZone: Europe/Berlin }
  pool: { gold: 3000, gems: 100 }
  killReward: { rewards: { gems: 15 }, lootTableId: roadside }
