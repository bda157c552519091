id: flurry
name: Flurry
cooldown: 5
charges: { count: 2, recharge: 5 }
target: { prefer: { tagged: [marked] } }
zone: 'shape.Sphere(min: 0, max: 2)'
actions:
  - hna-damage{a=5} @impact
  - { type: heal, amount: 1, to: { side: allies } }
  - { type: apply_effect, effectId: marked }
  - { type: dispel }
  - { type: change_pool, pool: arrows, value: 1 }
  - { type: displace, direction: away, distance: 1 }
  - { type: teleport }
  - { type: element, elementId: rain }
  - { type: spawn, relicId: crate }
