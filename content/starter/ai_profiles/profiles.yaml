- id: frontline
  name: Frontline
  description: Fights whoever is nearest.

- id: skirmisher
  name: Skirmisher
  description: Shoots marked enemies first, and keeps its distance.
  target: { range: 8, prefer: { tagged: [marked] } }
  kite: { min: 2, max: 3.5 }

- id: stalker
  name: Stalker
  description: Goes for the least armored enemy, and finishes the weak.
  target: { prefer: lowest_armor }
  finish: { below: 0.25, range: 4 }

- id: duelist
  name: Duelist
  description: Seeks out the most dangerous enemy nearby.
  target: { range: 5, prefer: highest_threat }

- id: artillery
  name: Artillery
  description: Saves its spell for two enemies or more, unless it is about to die.
  holdCast: { targets: 2, panicBelow: 0.4 }

- id: cautious
  name: Cautious
  description: Runs when badly hurt, and returns once mended.
  retreat: { below: 0.25, until: 0.45 }
