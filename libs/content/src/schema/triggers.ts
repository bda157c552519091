import { z } from 'zod';

/** What can happen to a unit, and who the other participant then is. */
export const TRIGGERS = {
  battle_start: 'The battle begins. There is no other participant.',
  attack: 'The unit begins an attack. The other is its target.',
  attacked: 'An attack on the unit begins, before it lands. The other is the attacker.',
  attack_hit: "The unit's attack lands. The other is whom it hit; amount is the damage.",
  attack_missed: "The unit's attack is stopped or evaded. The other is its target.",
  was_hit: 'An attack lands on the unit. The other is the attacker; amount is the damage.',
  was_missed: 'An attack on the unit is stopped or evaded. The other is the attacker.',
  damage_dealt: 'The unit deals damage that is not reflected. The other takes it; amount is the damage.',
  damage_taken: 'The unit takes damage that is not reflected. The other deals it; amount is the damage.',
  was_healed: 'The unit is healed. The other is the healer; amount is the healing.',
  shield_broken: 'A shield on the unit is used up. The other is who broke it.',
  cast: 'The unit completes an ability that is not triggered. The other is its target.',
  controlled: 'A control effect lands on the unit. The other is who applied it.',
  kill: 'The unit kills. The other is its victim.',
  death: 'The unit dies, with its effects still on it. The other is its killer.',
  ally_died: 'An ally of the unit dies. The other is that ally.',
  after_attack: "The unit's attack is over, whether it hit or missed. The other is its target.",
  after_attacked: 'An attack on the unit is over, whether it hit or missed. The other is the attacker.',
  reload: 'The unit completes an ability of the kind reload. There is no other participant.',
  move: 'The unit enters another cell. There is no other participant.',
  enemy_moved: 'An enemy that the unit can see enters another cell. The other is that enemy.',
  round_start: 'A round begins. There is no other participant.',
  turn_start: "The unit's turn begins, with its pools refilled. There is no other participant.",
  turn_end: "The unit's turn ends. There is no other participant.",
  round_end: 'A round ends. There is no other participant.',
  battle_end: 'The battle is decided. There is no other participant.',
} as const;

export type Trigger = keyof typeof TRIGGERS;
export const trigger = z.enum(Object.keys(TRIGGERS) as [Trigger, ...Trigger[]]);
