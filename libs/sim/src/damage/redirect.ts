import type { Unit } from '../core/unit.js';
import { Hit } from './hit.js';

/** What share of a hit goes to one unit in place of its target. */
export interface Portion {
  unit: Unit;
  share: number;
  cause: string;
}

/** A reaction that asks the target's effects, the oldest first, what each passes on of what is left. */
export function portionsOf({ battle, self, target, total }: Hit): Portion[] {
  const portions: Portion[] = [];
  let left = 1;
  for (const effect of target.effects) {
    for (const redirect of effect.rule.redirects) {
      const context = effect.context(battle);
      context.other = self;
      context.amount = total * left;
      const { units, share } = redirect(context, effect);
      if (units.length === 0 || !(share > 0)) continue;
      const passedOn = left * Math.min(1, share);
      for (const unit of units)
        portions.push({ unit: unit as Unit, share: passedOn / units.length, cause: effect.rule.id });
      left -= passedOn;
    }
  }
  return portions;
}

/** Takes the portions out of a hit, as hits of their own. Their amounts are final, and they set off nothing. */
export function split(hit: Hit, portions: readonly Portion[]): Hit[] {
  let kept = 1;
  const hits = portions.map(({ unit, share, cause }) => {
    const passed = new Hit(hit.battle, hit.self, unit, cause);
    for (const { channel, amount } of hit.parts) passed.add(channel, amount * share);
    passed.isReflected = true;
    kept -= share;
    return passed;
  });
  hit.scale(kept > 1e-9 ? kept : 0);
  return hits;
}
