- id: commander
  name: The Commander
  description: Calls down rain, and blesses the ground that the squad holds.
  spells:
    - { abilityId: monsoon, castWhen: target.has.burning }
    - { abilityId: bless-ground, castWhen: target.has.wet || target.has.burning }
  startingSet:
    wallet: { gold: 200 }
    vessels:
      - { vesselId: pointman, relicId: rifle, x: 1, y: -1 }
      - { vesselId: gunner, relicId: launcher, x: 2, y: 1 }
      - { vesselId: marksman, relicId: long-rifle, x: 7, y: 0 }
      - { vesselId: medic, relicId: field-kit, x: 5, y: -1 }
    relicIds: [psi-amp, rifle]
    itemIds: [grenade, firebomb, heat-ammo]
