- id: tavern
  pity: { tag: champion, within: 20 }
  entries:
    - { weight: 45, rewards: { gold: 60 } }
    - { weight: 25, lootTableId: trinkets }
    - { weight: 15, lootTableId: relics }
    - { weight: 12, tag: wanderer, lootTableId: tavern-wanderers }
    - { weight: 3, tag: champion, lootTableId: tavern-champions }

- id: tavern-wanderers
  entries:
    - { rewards: { 'vessel:hesper': 1 } }
    - { rewards: { 'vessel:wystan': 1 } }
    - { rewards: { 'vessel:nerys': 1 } }

- id: tavern-champions
  entries:
    - { rewards: { 'vessel:old-garrick': 1 } }
    - { rewards: { 'vessel:sabeth': 1 } }
