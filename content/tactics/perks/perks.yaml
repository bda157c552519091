- { id: martyr, name: Martyr, description: Drops a grenade when it dies., cost: { gold: 100 }, abilityIds: [martyr] }

- {
    id: grenadier,
    name: Grenadier,
    description: Always has a grenade.,
    cost: { gold: 150 },
    abilityIds: [throw-grenade],
  }

- { id: steady-hands, name: Steady Hands, cost: { gold: 100 }, modifiers: { aim: 10 } }
