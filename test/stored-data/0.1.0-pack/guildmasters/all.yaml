id: warden
name: Warden
spells: [{ abilityId: flurry }]
startingSet: { wallet: { gold: 100 }, vessels: [{ vesselId: squire, relicId: club, x: 1, y: 0 }] }
