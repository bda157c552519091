- id: fire
  name: Fire
  description: Burns and dries whoever enters. Only enchanted water puts out enchanted fire.
  rounds: 3
  leaves: smoke
  harmful: true
  onContact:
    - { type: damage, pipeline: dot, damageType: fire, amount: 3, when: '!target.has.fireproof && !is_blessed' }
    - { type: apply_effect, effectId: burning, when: '!is_blessed' }
    - { type: dispel, tags: [wet] }
    - { type: change_pool, pool: move_points, value: -1 }
    - { type: apply_effect, effectId: cursed, when: is_cursed }
    - { type: apply_effect, effectId: magic-armor, when: is_blessed }
  reactions:
    water: &quench { removes: true, creates: steam, matchesMagic: true }
    ice: *quench
    poison: { removes: true, explodes: true }

- id: water
  name: Water
  description: Puts out the burning, freezes the chilled and soaks the rest. It carries lightning.
  onContact:
    - { type: dispel, tags: [burning] }
    - { type: apply_effect, effectId: warm, when: target.has.burning }
    - { type: dispel, tags: [chilled], when: '!target.has.burning' }
    - { type: apply_effect, effectId: frozen, when: target.has.chilled && !target.has.burning }
    - { type: apply_effect, effectId: wet, when: '!target.has.chilled && !target.has.burning' }
    - { type: apply_effect, effectId: cursed, when: is_cursed }
    - { type: apply_effect, effectId: magic-armor, when: is_blessed }
  reactions:
    fire: { removes: true, creates: steam }
    ice: { creates: ice }
    electricity:
      spreads: true
      actions: [{ type: damage, pipeline: dot, damageType: shock, amount: 3 }]

- id: ice
  name: Ice
  description: Chills whoever is not warm.
  onContact: [{ type: apply_effect, effectId: chilled, when: '!target.has.warm' }]
  reactions:
    fire: { creates: water }

- id: poison
  name: Poison
  description: Poisons whoever enters, and explodes in fire.
  harmful: true
  onContact: [{ type: apply_effect, effectId: poisoned }]
  reactions:
    fire: { removes: true, explodes: true }

- id: oil
  name: Oil
  description: Slows whoever stands in it. Fire runs through all of it.
  whileInside: [oiled]
  reactions:
    fire: { creates: fire, spreads: true }

- id: steam
  name: Steam
  description: Whoever is inside is harder to hit.
  layer: cloud
  rounds: 2
  whileInside: [shrouded]

- id: smoke
  name: Smoke
  description: Nobody sees through it.
  layer: cloud
  rounds: 2
  blocksSight: true
