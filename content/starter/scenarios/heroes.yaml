# `guildhall content test` fights these, and so does every upload. They test what a kit does, not how strong it is.
- name: The horn calls two wolves, who fight
  teams: [{ units: [{ relicId: hunting-horn }] }, { units: [{ relicId: barrow-king }] }]
  stopAfter: 8
  expect:
    units: [{ relicId: grey-wolf, count: 2, damageDealt: { min: 1 } }]

- name: A hurt bearer of the pelt fights as a bear
  teams: [{ units: [{ relicId: bear-pelt, startingHealth: 0.49 }] }, { units: [{ relicId: barrow-wight }] }]
  expect:
    units: [{ relicId: bear-pelt, casts: { wake-the-bear: 1 }, damageWith: { cave-bear: { min: 1 } } }]

- name: The banner emboldens only those near it
  teams:
    - units:
        - { relicId: war-banner, x: 1, y: 0 }
        - { relicId: barrow-wight, x: 2, y: 0 }
        - { relicId: barrow-wight, x: 8, y: 0 }
    - units: [{ relicId: barrow-king }]
  stopAfter: 0.5
  expect:
    units:
      - { unit: 1, attributes: { damage_dealt: { min: 1.01 } } }
      - { unit: 2, attributes: { damage_dealt: 1 } }

- name: The headsman finishes a weakened king
  teams: [{ units: [{ relicId: headsmans-sword }] }, { units: [{ relicId: barrow-king, startingHealth: 0.1 }] }]
  expect:
    winner: a
    units: [{ relicId: headsmans-sword, casts: { behead: 1 } }]

- name: The feather's bearer must be killed twice, in turns too
  clock: tactics
  teams: [{ units: [{ relicId: ashen-feather, startingHealth: 0.05 }] }, { units: [{ relicId: barrow-king }] }]
  expect:
    units: [{ relicId: ashen-feather, casts: { from-the-ashes: 1 }, deaths: 2 }]
