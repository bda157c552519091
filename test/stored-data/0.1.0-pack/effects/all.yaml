- { id: marked, name: Marked, tags: [marked], until: { trigger: attack } }
- id: everything
  name: Everything
  components:
    - { type: modify, modifiers: { luck: 1 } }
    - { type: loan, pool: arrows, value: 1 }
    - { type: damage_over_time, perSecond: 1 }
    - { type: heal_over_time, perSecond: 1 }
    - { type: control }
    - { type: taunt }
    - { type: charm }
    - { type: stance }
    - { type: stealth }
    - { type: shield, amount: 1 }
    - { type: immunity, damage: true }
    - { type: evade }
    - { type: lifesteal, share: 0.1 }
    - { type: thorns }
    - { type: empower }
    - { type: copy }
    - { type: periodic, actions: [{ type: heal, amount: 1 }] }
    - { type: reactive, on: attack, actions: [{ type: heal, amount: 1 }] }
    - { type: on_apply, zone: { shape: line, length: 2 }, actions: [{ type: heal, amount: 1, to: impact }] }
    - {
        type: on_expire,
        zone: { shape: cone, length: 2, degrees: 90 },
        actions: [{ type: heal, amount: 1, to: impact }],
      }
