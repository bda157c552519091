- id: weekly-victories
  name: Victories of the Week
  description: Each battle won is a point.
  counterId: battles-won
  calendar: { cron: '0 4 * * MON', timeZone: Europe/Berlin }
  tiers:
    - { upToRank: 1, rewards: { gems: 100, gold: 500 } }
    - { upToRank: 10, rewards: { gems: 50, gold: 300 } }
    - { upToRank: 100, rewards: { gems: 20, gold: 150 } }
    - { upToRank: 10000, rewards: { gold: 100 } }

- id: weekly-slayers
  name: Dragon Slayers
  description: Alliances, by the damage that their members deal in raids.
  of: alliances
  counterId: raid-damage
  calendar: { cron: '0 4 * * MON', timeZone: Europe/Berlin }
  tiers:
    - { upToRank: 1, rewards: { gems: 50 } }
    - { upToRank: 10, rewards: { gems: 25 } }
    - { upToRank: 100, rewards: { gold: 150 } }
