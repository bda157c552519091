import type { Aim } from '../abilities/aim.js';
import { BattleError } from '../errors.js';

/** What a player orders. Units are named by their numbers in the event log, and cells by column and row. */
export type LiveCommand = {
  /** The `turn` that the player saw. If it is given and has passed, the command is refused as stale. */
  turn?: number | undefined;
} & (
  | { type: 'move'; unit: number; x: number; y: number }
  | { type: 'attack'; unit: number; target: number }
  | { type: 'door'; unit: number; target: number }
  | ({ type: 'ability'; unit: number; abilityId: string } & Aim)
  | ({ type: 'spell'; abilityId: string } & Aim)
  | { type: 'end_turn' }
  /** The AI plays what is left of the turn. It is accepted whenever `end_turn` is. */
  | { type: 'auto_turn' }
  | { type: 'surrender' }
);

export const endsTurn = ({ type }: LiveCommand) => type === 'end_turn' || type === 'auto_turn';

/** One command that would be accepted now, with each way of aiming it. */
export interface LegalAction {
  type: LiveCommand['type'];
  unit?: number;
  abilityId?: string;
  /** By pool. A move costs this for each step. */
  costs: Record<string, number>;
  /** The units that it can be aimed at. */
  targets: number[];
  /** The cells that it can be aimed at in tactics; a move's have their `steps`. */
  cells: { x: number; y: number; steps?: number }[];
}

const REFUSALS = {
  over: 'The battle is over.',
  stale: 'The battle has moved on since the state that this command was made for.',
  turn: 'It is the turn of the other side.',
  clock: 'This command belongs to the other clock.',
  command: 'There is no such command.',
  too_many_commands: 'This turn has had too many commands. End it.',
  unit: 'Your side commands no such unit.',
  unknown_ability: 'The unit has no such ability to aim.',
  unknown_spell: 'Your guildmaster has no such spell.',
  no_attack: 'The unit has no basic attack.',
  alive: 'The unit is dead.',
  status: 'An effect on the unit prevents this.',
  charges: 'No charge or use is left.',
  use_condition: "The ability's condition of use does not hold.",
  warmup: 'It is too early in the battle for this.',
  cooldown: 'It was used too recently.',
  target: 'That is not a valid target.',
  taunt: 'The unit must attack whoever taunts it.',
  range: 'The target is too far away.',
  sight: 'The target is out of sight.',
  target_condition: "The target does not meet the ability's condition.",
  blocked: 'Someone stands in the doorway.',
  path: 'No way leads there within the move points that are left.',
  cost: 'A pool is too low to pay for this.',
} as const;

export type Refusal = keyof typeof REFUSALS;

export function refuse(check: Refusal): never {
  throw new BattleError(REFUSALS[check], check);
}
