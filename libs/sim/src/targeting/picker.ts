import type { Selector } from '#content';
import type { Battle } from '../core/battle.js';
import { limitFor } from '../core/crowd.js';
import { Cue, type Condition } from '../core/cue.js';
import type { Side } from '../core/fair-queue.js';
import { healthShare } from '../core/stats.js';
import { areAllies, type Unit } from '../core/unit.js';
import type { Compiler } from '../rules/compiler.js';
import { shareTag, type TagSet } from '../rules/tags.js';
import { isWithin, SLACK } from './geometry.js';
import { Score } from './scores.js';
import { hasSight, isKnownTo } from './sight.js';
import { SIDES_MEANT } from './zones.js';

/** A compiled selector: filters, then a score. */
export class Picker {
  /** Distance breaks every tie, so the nearest needs none. */
  private readonly score: Score | undefined;
  private readonly side: Selector['side'];
  private readonly sides: readonly Side[];
  private readonly includeSelf: boolean;
  private readonly range: number;
  private readonly healthBelow: number;
  private readonly healthAbove: number;
  private readonly hasTags: TagSet | undefined;
  private readonly lacksTags: TagSet | undefined;
  private readonly where: Condition | undefined;
  private readonly hasFilters: boolean;

  constructor(selector: Partial<Selector>, compiler: Compiler) {
    const { prefer = 'nearest' } = selector;
    this.score = prefer === 'nearest' ? undefined : new Score(prefer, compiler);
    this.side = selector.side ?? 'enemies';
    this.sides = SIDES_MEANT[this.side];
    this.includeSelf = selector.includeSelf ?? true;
    this.range = selector.range ?? Infinity;
    this.healthBelow = selector.healthBelow ?? Infinity;
    this.healthAbove = selector.healthAbove ?? -Infinity;
    this.hasTags = compiler.rules.tags.filter(selector.hasTags ?? []);
    this.lacksTags = compiler.rules.tags.filter(selector.lacksTags ?? []);
    this.where = compiler.condition(selector.where);
    const { range, healthBelow, healthAbove } = selector;
    this.hasFilters =
      !this.includeSelf ||
      [range, healthBelow, healthAbove, this.hasTags, this.lacksTags, this.where].some((it) => it !== undefined);
  }

  /** Whether a unit passes the filters, in sight or not. */
  accepts(battle: Battle, self: Unit, unit: Unit): boolean {
    const isOnSide = this.side === 'all' || (this.side === 'allies') === areAllies(unit, self);
    return isOnSide && unit.alive && this.passes(battle, self, unit);
  }

  /** The best unit within a range, and for which a further condition holds. Full ties go to the lower slot. */
  pick(battle: Battle, self: Unit, range = Infinity, condition?: Condition): Unit | undefined {
    const { score, healthBelow } = this;
    const { x, y } = self;
    const reach = Math.min(range, this.range) + SLACK + self.radius;
    let limit = limitFor(Math.abs(reach) + battle.largestRadius);
    let best: Unit | undefined;
    let bestScore = -Infinity;
    let bestSquared = Infinity;
    for (let turn = 0; turn < this.sides.length; turn++) {
      const crowd = battle.crowds[this.sides[turn]! ^ self.side]!;
      for (let rank = -1; (rank = crowd.next(rank + 1, x, y, limit)) >= 0;) {
        const unit = crowd.units[rank]!;
        // The cheapest tests come first.
        if (healthBelow <= 1 && healthShare(unit) >= healthBelow) continue;
        const squared = (unit.x - x) * (unit.x - x) + (unit.y - y) * (unit.y - y);
        if (squared > (reach + unit.radius) * (reach + unit.radius)) continue;
        const points = score === undefined ? 0 : score.of(unit, self, battle);
        if (points < bestScore || (points === bestScore && squared >= bestSquared)) continue;
        if (!this.passes(battle, self, unit) || !hasSight(battle, self, unit)) continue;
        if (condition && !condition(new Cue(battle, self, unit))) continue;
        best = unit;
        bestScore = points;
        bestSquared = squared;
        if (score === undefined) limit = squared;
      }
    }
    return best;
  }

  private passes(battle: Battle, self: Unit, unit: Unit): boolean {
    if (this.hasFilters) {
      const share = healthShare(unit);
      if (share >= this.healthBelow || share <= this.healthAbove) return false;
      if ((unit === self && !this.includeSelf) || !isWithin(self, unit, this.range)) return false;
      if (this.hasTags && !shareTag(unit.tags, this.hasTags)) return false;
      if (this.lacksTags && shareTag(unit.tags, this.lacksTags)) return false;
      if (this.where && !this.where(new Cue(battle, self, unit))) return false;
    }
    return isKnownTo(battle, self.side, unit);
  }
}
