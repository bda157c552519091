- id: the-alchemist
  name: The Alchemist
  modifiers: { fire_resistance: 5, frost_resistance: 5 }
  startingSet:
    wallet: { gold: 100 }
    vessels:
      - { vesselId: ashling, relicId: fire-sword, x: 2, y: 0 }
      - { vesselId: hoarfrost, relicId: frost-bow, x: 6, y: 0 }
    relicIds: [briar-shield]
