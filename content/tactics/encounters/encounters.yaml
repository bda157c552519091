- id: patrol
  name: Patrol
  description: Three rifles in the open.
  gridId: crossing
  rewards: { gold: 40 }
  paidWins: { count: 20, resets: { cron: '0 0 * * *' } }
  team:
    units:
      - { relicId: rifle, y: -2 }
      - { relicId: rifle, y: 2 }
      - { relicId: venom-gland, x: 1, y: 0, perkIds: [martyr] }

- id: depot-raid
  name: Depot Raid
  description: Robots behind doors. Bring the right ammunition.
  gridId: depot
  cost: { gold: 20 }
  rewards: { gold: 120 }
  paidWins: { count: 20, resets: { cron: '0 0 * * *' } }
  firstClear: { rewards: { 'item:drum-magazine': 1 } }
  team:
    units:
      - { relicId: sentry-frame, cell: { x: 11, y: 2 } }
      - { relicId: sentry-frame, cell: { x: 11, y: 6 } }
      - { relicId: field-kit }

- id: hive-mind
  name: Hive Mind
  description: It fights with your own soldiers.
  gridId: crossing
  cost: { gold: 40 }
  rewards: { gold: 250 }
  paidWins: { count: 20, resets: { cron: '0 0 * * *' } }
  team:
    units:
      - { relicId: psi-amp, x: 8, y: 0 }
      - { relicId: venom-gland, x: 1, y: -2, perkIds: [martyr] }
      - { relicId: venom-gland, x: 1, y: 2, perkIds: [martyr] }
      - { relicId: sentry-frame, y: 0 }
      - { relicId: long-rifle, x: 8, y: 1, itemIds: [firebomb] }
