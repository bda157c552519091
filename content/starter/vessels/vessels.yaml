- { id: brannoch, name: Brannoch, description: A quarryman who never hurries., perkIds: [sturdy], cost: { gold: 120 } }
- { id: ysolde, name: Ysolde, description: Once a gamekeeper., perkIds: [keen-eyed], cost: { gold: 120 } }
- {
    id: tamsin,
    name: Tamsin,
    description: Cut purses before she cut anything else.,
    perkIds: [quick-handed],
    cost: { gold: 120 },
  }
- { id: orrin, name: Orrin, description: Left the abbey with its best book., perkIds: [studious], cost: { gold: 120 } }
- { id: maelis, name: Maelis, description: A village midwife., perkIds: [kind], cost: { gold: 120 } }
- { id: dagna, name: Dagna, description: Has never lost an argument., perkIds: [stubborn], cost: { gold: 120 } }
- { id: corvin, name: Corvin, description: Keeps a list., perkIds: [vengeful], cost: { gold: 120 } }
- { id: pell, name: Pell, description: Eager and untried., cost: { gold: 40 } }
