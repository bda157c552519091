- id: splinters
  name: Splinters
  description: Returns {flat} damage, and {share:%} of the blow, to whoever hits it.
  components: [{ type: thorns, flat: 4, share: 0.1 }]

- id: bloodlust
  name: Bloodlust
  description: Each hit makes it attack {effects.frenzy.percentAdd:%} faster, up to {effects.frenzy.maxStacks} times.
  components:
    - { type: reactive, on: attack_hit, actions: [{ type: apply_effect, effectId: frenzy }] }

- id: poise
  name: Poise
  description: Afflictions wear off {-percentMult:%} sooner.
  components: [{ type: modify, modifiers: { debuff_duration_received: { percentMult: -0.3 } } }]

- id: brine-blood
  name: Brine Blood
  description: Recovers {amount per self.missing_health:%} of its missing health every {interval} seconds.
  components:
    - { type: periodic, interval: 2, actions: [{ type: heal, amount: 0.02 * self.missing_health }] }

- id: hardening-scales
  name: Hardening Scales
  description: Each hit that it takes adds {effects.hardened.physical_armor} to each armor, up to {effects.hardened.maxStacks} times.
  components:
    - { type: reactive, on: was_hit, actions: [{ type: apply_effect, effectId: hardened }] }

- id: venom-coat
  name: Venom Coat
  description: Its hits poison, for {effects.poisoned.perSecond} true damage a second, up to {effects.poisoned.maxStacks} times over.
  components:
    - { type: reactive, on: attack_hit, actions: [{ type: apply_effect, to: other, effectId: poisoned }] }

- id: lucky-strikes
  name: Lucky Strikes
  description: One hit in five strikes again, for {amount} damage.
  components:
    - type: reactive
      on: attack_hit
      when: random(0, 1) < 0.2
      actions: [{ type: damage, to: other, amount: self.attack_damage }]

- id: vengeance
  name: Vengeance
  description: When an ally dies, it gains {stacks} stacks of frenzy.
  components:
    - { type: reactive, on: ally_died, actions: [{ type: apply_effect, effectId: frenzy, stacks: 6 }] }
