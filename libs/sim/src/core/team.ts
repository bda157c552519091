import type { Kit } from '../rules/kits.js';
import type { TraitBonus } from '../rules/traits.js';
import type { Unit } from './unit.js';

/** What a side keeps for a whole battle. */
export class Team {
  /** All who have fought for it from their arrival, by slot, living or not. */
  readonly members: Unit[] = [];
  /** What its artifacts and its guildmaster give to every member. */
  kits: readonly Kit[] = [];
  traits: readonly TraitBonus[] = [];
  /** How many of its dead are due to return. */
  reviving = 0;
}
