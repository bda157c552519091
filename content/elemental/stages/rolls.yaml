- id: hit
  type: boolean
  description: Whether the blow is on target.
  stop_on_false: true
  terminate_outcome: miss
  formula: random(0, 100) < self_accuracy

- id: dodge
  type: boolean
  description: Whether the target steps aside.
  stop_on_true: true
  terminate_outcome: dodge
  formula: random(0, 100) < target_dodge

- id: crit
  type: boolean
  description: Whether the blow is critical.
  formula: random(0, 100) < self_crit_chance

- id: block
  type: boolean
  description: Whether the target blocks. A critical blow breaks through.
  depends_on: [crit]
  stop_on_true: true
  terminate_outcome: block
  formula: '!crit && random(0, 100) < target_block_chance'
