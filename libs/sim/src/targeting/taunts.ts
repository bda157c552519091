import { Flag } from '../core/flags.js';
import type { Unit } from '../core/unit.js';

/** The living enemy whose taunt came last. */
export function taunterOf({ effects, side }: Unit): Unit | undefined {
  for (let place = effects.length - 1; place >= 0; place--) {
    const { rule, source } = effects[place]!;
    if (rule.flags & Flag.taunted && source.alive && source.side !== side) return source;
  }
  return undefined;
}
