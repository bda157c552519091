- { id: gold, name: Gold, plunderable: true }
- { id: gems, name: Gems, donatable: false }
- id: energy
  name: Energy
  description: Spent on the road.
  donatable: false
  refill: { everySeconds: 120, cap: 60 }
- id: laurels
  name: Laurels
  description: One for each bout in the arena.
  donatable: false
  refill: { everySeconds: 1800, cap: 10 }
