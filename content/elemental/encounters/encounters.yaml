- id: briar-patch
  name: Briar Patch
  rewards: { gold: 40 }
  team:
    units: [{ relicId: briar-shield }, { relicId: frost-bow }]
