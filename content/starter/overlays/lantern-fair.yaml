id: lantern-fair
description: The weekend event.
calendar: &weekend { cron: '0 18 * * FRI', until: '0 4 * * MON', timeZone: Europe/Berlin }
patch:
  events:
    - id: lantern-fair
      name: Lantern Fair
      description: Win back the stolen lanterns, and trade them before the stall packs up.
      announceHours: 48
      currencies: [{ id: lanterns, atEnd: convert, every: 2, into: { gold: 3 } }]

  currencies:
    - { id: lanterns, name: Lanterns, donatable: false }

  encounters:
    - id: lantern-thieves
      name: Lantern Thieves
      description: They are easy to follow in the dark.
      cost: { energy: 3 }
      rewards: { lanterns: 5 }
      paidWins: { count: 30, resets: *weekend }
      team:
        units:
          - { relicId: barn-door, x: 2, y: -1 }
          - { relicId: barn-door, x: 2, y: 1 }
          - { relicId: rusty-sword, x: 3, y: 0 }
          - { relicId: poachers-sling, x: 6, y: 0 }

  shops:
    - id: night-stall
      name: Night Stall
      calendar: *weekend
      offers:
        - { id: sweets, name: Sweets, price: { lanterns: 10 }, rewards: { energy: 10 }, limit: 3 }
        - { id: lucky-dip, name: Lucky Dip, price: { lanterns: 40 }, lootTableId: trinkets, limit: 2 }
        - { id: glass-beads, name: Glass Beads, price: { lanterns: 50 }, rewards: { gems: 15 }, limit: 1 }

  counters:
    - { id: lanterns-won, on: battle.settled, amount: event.rewards.lanterns }

  leaderboards:
    - id: lantern-bearers
      name: Lantern Bearers
      description: Each lantern won in battle is a point.
      counterId: lanterns-won
      calendar: *weekend
      cohortSize: 50
      tiers:
        - { upToRank: 3, rewards: { gems: 25 } }
        - { upToRank: 25, rewards: { gold: 150 } }
