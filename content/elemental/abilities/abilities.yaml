- id: flame-lash
  name: Flame Lash
  description: A spell that leaves its target smouldering.
  range: 2
  cooldown: 6
  actions:
    - hna-damage{a=90;pipeline=spell;dt=fire;st=skill} @target
    - { type: apply_effect, effectId: smouldering }
