- id: roadside
  entries:
    - { weight: 50 }
    - { weight: 20, rewards: { gold: 30 } }
    - { weight: 8, rewards: { 'relic:rusty-sword': 1 } }
    - { weight: 8, rewards: { 'relic:poachers-sling': 1 } }
    - { weight: 8, rewards: { 'relic:barn-door': 1 } }
    - { weight: 4, rewards: { 'item:chain-shirt': 1 } }
    - { weight: 2, rewards: { gems: 5 } }

- id: relics
  entries:
    - { weight: 10, rewards: { 'relic:tower-shield': 1 } }
    - { weight: 10, rewards: { 'relic:iron-pike': 1 } }
    - { weight: 10, rewards: { 'relic:rime-staff': 1 } }
    - { weight: 10, rewards: { 'relic:dawn-censer': 1 } }
    - { weight: 10, rewards: { 'relic:yew-longbow': 1 } }
    - { weight: 10, rewards: { 'relic:night-dagger': 1 } }
    - { weight: 10, rewards: { 'relic:gale-wraps': 1 } }
    - { weight: 10, rewards: { 'relic:ember-tome': 1 } }
    - { weight: 10, rewards: { 'relic:reaver-axe': 1 } }
    - { weight: 10, rewards: { 'relic:siege-arbalest': 1 } }
    - { weight: 10, rewards: { 'relic:tinkers-lantern': 1 } }
    - { weight: 10, rewards: { 'relic:winter-ewer': 1 } }
    - { weight: 10, rewards: { 'relic:hunting-horn': 1 } }
    - { weight: 10, rewards: { 'relic:bear-pelt': 1 } }
    - { weight: 10, rewards: { 'relic:thunder-staff': 1 } }
    - { weight: 10, rewards: { 'relic:war-banner': 1 } }
    - { weight: 10, rewards: { 'relic:oath-chain': 1 } }
    - { weight: 10, rewards: { 'relic:headsmans-sword': 1 } }
    - { weight: 1, rewards: { 'relic:ashen-feather': 1 } }
    - { weight: 1, rewards: { 'relic:grave-bell': 1 } }
    - { weight: 1, rewards: { 'relic:flawless-crown': 1 } }
    - { weight: 1, rewards: { 'relic:silver-mask': 1 } }
    - { weight: 1, rewards: { 'relic:tide-anchor': 1 } }
    - { weight: 1, rewards: { 'relic:wyrm-heart': 1 } }

- id: trinkets
  entries:
    - { weight: 4, rewards: { 'item:leech-ring': 1 } }
    - { weight: 4, rewards: { 'item:troll-tonic': 1 } }
    - { weight: 4, rewards: { 'item:runed-edge': 1 } }
    - { weight: 3, rewards: { 'item:hourglass': 1 } }
    - { weight: 3, rewards: { 'item:venom-vial': 1 } }
    - { weight: 3, rewards: { 'item:bent-coin': 1 } }
    - { weight: 1, rewards: { 'artifact:warding-lantern': 1 } }
    - { weight: 1, rewards: { 'artifact:black-candle': 1 } }
