# These have no cost: they come from the tavern's banner alone.
- id: hesper
  name: Hesper
  description: Ferried soldiers over the ford, and one day stayed with them.
  perkIds: [sturdy, kind]
  duplicateRewards: { gold: 120 }
- id: wystan
  name: Wystan
  description: A bell-ringer with very good timing.
  perkIds: [quick-handed, studious]
  duplicateRewards: { gold: 120 }
- id: nerys
  name: Nerys
  description: Counts her arrows, and yours.
  perkIds: [keen-eyed, stubborn]
  duplicateRewards: { gold: 120 }
- id: old-garrick
  name: Old Garrick
  description: Has outlived three guilds, and means to outlive this one.
  rarity: unique
  perkIds: [sturdy, stubborn, vengeful]
  duplicateRewards: { gems: 40 }
- id: sabeth
  name: Sabeth
  description: The duelling schools ask her not to visit.
  rarity: unique
  perkIds: [keen-eyed, quick-handed, studious]
  duplicateRewards: { gems: 40 }
