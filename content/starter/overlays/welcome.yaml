# Does a small gift or a larger bargain keep more new players? Each arm has the same offer on its own terms.
- id: welcome-gift
  requires: segments.newcomers && arms.welcome == 'gift'
  patch:
    shops:
      - id: welcome
        name: Welcome
        offers:
          - { id: kit, name: Newcomer's Kit, price: {}, rewards: { 'item:chain-shirt': 1 }, totalLimit: 1 }

- id: welcome-bargain
  requires: segments.newcomers && arms.welcome == 'bargain'
  patch:
    shops:
      - id: welcome
        name: Welcome
        offers:
          - id: kit
            name: Newcomer's Kit
            price: { gold: 100 }
            rewards: { 'item:chain-shirt': 1, 'item:rowan-charm': 1, gems: 10 }
            totalLimit: 1
