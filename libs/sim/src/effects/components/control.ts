import { Flag } from '../../core/flags.js';
import type { Unit } from '../../core/unit.js';
import type { Install } from './component.js';

const PREVENTS = { move: Flag.cannotMove, attack: Flag.cannotAttack, cast: Flag.cannotCast };

export const control: Install<'control'> = ({ prevents }, rule) => {
  for (const what of prevents) rule.flags |= PREVENTS[what];
};

export const taunt: Install<'taunt'> = (_, rule) => {
  rule.flags |= Flag.taunted;
};

export const stealth: Install<'stealth'> = (_, rule) => {
  rule.flags |= Flag.hidden;
};

/** The living enemy whose taunt came last. */
export const taunterOf = (unit: Unit): Unit | undefined =>
  unit.effects.findLast(({ rule, source }) => rule.flags & Flag.taunted && source.alive && source.side !== unit.side)
    ?.source;
