- id: splinters
  name: Splinters
  components: [{ type: thorns, flat: 4, share: 0.1 }]

- id: bloodlust
  name: Bloodlust
  components:
    - { type: reactive, on: attack_hit, actions: [{ type: apply_effect, effectId: frenzy }] }

- id: poise
  name: Poise
  description: Afflictions wear off sooner.
  components: [{ type: modify, modifiers: { debuff_duration_received: { percentMult: -0.3 } } }]

- id: brine-blood
  name: Brine Blood
  description: Recovers a share of its missing health every two seconds.
  components:
    - { type: periodic, interval: 2, actions: [{ type: heal, amount: 0.02 * self.missing_health }] }

- id: hardening-scales
  name: Hardening Scales
  components:
    - { type: reactive, on: was_hit, actions: [{ type: apply_effect, effectId: hardened }] }

- id: venom-coat
  name: Venom Coat
  components:
    - { type: reactive, on: attack_hit, actions: [{ type: apply_effect, to: other, effectId: poisoned }] }

- id: lucky-strikes
  name: Lucky Strikes
  description: One hit in five strikes again.
  components:
    - type: reactive
      on: attack_hit
      when: random(0, 1) < 0.2
      actions: [{ type: damage, to: other, amount: self.attack_damage }]

- id: vengeance
  name: Vengeance
  components:
    - { type: reactive, on: ally_died, actions: [{ type: apply_effect, effectId: frenzy, stacks: 6 }] }
