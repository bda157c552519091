id: kings-barrow
name: The King's Barrow
description: His guard rises when he is wounded, and again when all is still.
cost: { energy: 10 }
rewards: { gold: 500 }
lootTableId: roadside
team:
  units:
    - { relicId: barrow-king, x: 3, y: 0 }
    - { relicId: grave-bell, x: 7, y: 0 }
  waves:
    - when: self.health_share < 0.5
      units:
        - { relicId: barrow-wight, x: 8, y: -3 }
        - { relicId: barrow-wight, x: 8, y: 3 }
    - units:
        - { relicId: barrow-wight, x: 7, y: -1 }
        - { relicId: barrow-wight, x: 7, y: 1 }
        - { relicId: hunting-horn, x: 8, y: 0 }
