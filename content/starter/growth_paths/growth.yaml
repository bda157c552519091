- id: level
  name: Level
  steps:
    - {
        upTo: 5,
        cost: { gold: 40 },
        modifiers: &seasoned { max_health: { percentAdd: 0.015 }, damage_dealt: { percentAdd: 0.015 } },
      }
    - { upTo: 10, cost: { gold: 120 }, modifiers: *seasoned, requires: clears >= 3 }
    - { upTo: 20, cost: { gold: 400 }, modifiers: *seasoned, requires: clears >= 6 }
- id: stars
  name: Stars
  startsAt: 0
  steps:
    - { upTo: 2, cost: { gems: 40 }, modifiers: { max_health: { percentAdd: 0.04 } } }
    - { upTo: 3, cost: { gems: 120 }, perkId: renowned }
