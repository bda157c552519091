{ id: squire, name: Squire, cost: { gold: 10 } }
