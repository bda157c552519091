- name: The barrow's king is too much for one sword
  encounterId: kings-barrow
  teams: [{ units: [{ relicId: headsmans-sword, itemIds: [bent-coin] }] }]
  repeat: 5
  expect:
    winRate: 0

- name: A large host meets both waves of the barrow
  encounterId: kings-barrow
  teams:
    - units:
        - { relicId: oath-chain }
        - { relicId: war-banner }
        - { relicId: bear-pelt }
        - { relicId: bear-pelt }
        - { relicId: headsmans-sword }
        - { relicId: headsmans-sword }
        - { relicId: hunting-horn }
        - { relicId: ashen-feather }
  expect:
    winner: a
    units: [{ relicId: barrow-wight, count: 4, survivors: 0 }]
