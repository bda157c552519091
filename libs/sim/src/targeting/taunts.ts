import { Flag } from '../core/flags.js';
import type { Unit } from '../core/unit.js';

/** The living enemy whose taunt came last. */
export const taunterOf = (unit: Unit): Unit | undefined =>
  unit.effects.findLast(({ rule, source }) => rule.flags & Flag.taunted && source.alive && source.side !== unit.side)
    ?.source;
