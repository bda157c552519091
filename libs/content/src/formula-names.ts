/** What a formula can read of a unit beside its attributes, as `self.health` or `self_health`. */
export const UNIT_FACTS = {
  health: 'Current health.',
  health_share: 'Current health over max health, from 0 to 1.',
  missing_health: 'Max health less current health.',
  resource: 'Current resource.',
  moved: 'How many cells it has entered since its turn began.',
  shield: 'What its shields can still absorb.',
  allies: 'How many units of its side are alive. `allies.TAG` counts those with a tag.',
  enemies: 'How many units of the other side are alive. `enemies.TAG` counts those with a tag.',
  dead_allies: 'How many units of its team lie dead.',
  dead_enemies: 'How many units of the other team lie dead.',
  summon_count: 'How many units that it summoned are alive.',
  is_summon: '1 if it was summoned; otherwise 0.',
} as const;

/** The same, but called with a distance, as in `self.enemies_within(3)`. */
export const UNIT_FUNCTIONS = {
  allies_within: 'Called with a range: how many other units of its side are that near.',
  enemies_within: 'Called with a range: how many units of the other side are that near.',
} as const;

/** Further names in the formulas of abilities, effects and AI profiles. */
export const BATTLE_FACTS = {
  stacks: "The effect's stack count; 1 outside an effect. A formula that reads it is not also multiplied by it.",
  amount: "The trigger's amount.",
  bounce: 'In a chain, how many units came before target; otherwise 0.',
  distance: 'From the centre of self to the centre of target.',
  time: 'Seconds since the battle began.',
  cover: 'In tactics, 1 if a wall or a solid object beside target stands toward self; otherwise 0.',
  is_blessed: "In a surface's `onContact`, whether it is blessed.",
  is_cursed: "In a surface's `onContact`, whether it is cursed.",
  is_ally: 'Whether self and target are on one side.',
} as const;

/** Further names in the formulas of stages. */
export const HIT_FACTS = {
  damage: 'The damage so far.',
  explicit_damage: 'Whether the hit came with an amount of its own.',
  input_damage: "The hit's own amount, if it came with one.",
  source_type: '"basic" for an attack, "skill" otherwise.',
} as const;

/** Further names in a `per_channel` stage and in a resist formula. */
export const CHANNEL_FACTS = {
  channel_type: "The channel's id.",
  channel_value: "The channel's damage so far.",
  channel_resist: "The target's resistance in it.",
  channel_penetration_flat: "The attacker's flat penetration in it.",
  channel_penetration_rate: "The attacker's percent penetration in it.",
} as const;

export type UnitFact = keyof typeof UNIT_FACTS;
export type UnitFunction = keyof typeof UNIT_FUNCTIONS;
export type BattleFact = keyof typeof BATTLE_FACTS;
export type HitFact = keyof typeof HIT_FACTS;
export type ChannelFact = keyof typeof CHANNEL_FACTS;
