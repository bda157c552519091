- id: briar-patch
  name: Briar Patch
  rewards: { gold: 40 }
  paidWins: { count: 20, resets: { cron: '0 0 * * *' } }
  team:
    units: [{ relicId: briar-shield }, { relicId: frost-bow }]
