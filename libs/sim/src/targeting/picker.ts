import type { Selector } from '#content';
import type { Battle } from '../core/battle.js';
import { limitFor } from '../core/crowd.js';
import { contextFor, type Condition, type BattleContext, type Value } from '../core/context.js';
import type { Side } from '../core/fair-queue.js';
import { healthShare } from '../core/stats.js';
import { areAllies, isCorpse, type Unit } from '../core/unit.js';
import type { Compiler } from '../rules/compiler.js';
import { shareTag, type TagSet } from '../core/tags.js';
import { distance, isWithin, SLACK } from '../core/geometry.js';
import { Score } from './scores.js';
import { hasSight, isKnownTo } from './sight.js';
import { RELATIVE_SIDES } from './zones.js';

/** A compiled selector: filters, then a score. */
export class Picker {
  readonly isForDead: boolean;
  private readonly count: Value | undefined;
  /** Distance breaks every tie, so the nearest needs none. */
  private readonly score: Score | undefined;
  private readonly takesAllies: boolean;
  private readonly takesEnemies: boolean;
  private readonly sides: readonly Side[];
  private readonly includeSelf: boolean;
  private readonly range: number;
  private readonly healthBelow: number;
  /** The largest share of health that is below `healthBelow`, if that leaves anyone out. */
  private readonly maxShare: number;
  private readonly healthAbove: number;
  private readonly hasTags: TagSet | undefined;
  private readonly lacksTags: TagSet | undefined;
  private readonly where: Condition | undefined;
  private readonly hasFilters: boolean;

  constructor(selector: Partial<Selector>, compiler: Compiler) {
    const { prefer = 'nearest' } = selector;
    this.score = prefer === 'nearest' ? undefined : new Score(prefer, compiler);
    this.isForDead = selector.dead ?? false;
    this.count = selector.count === undefined ? undefined : compiler.value(selector.count);
    this.sides = RELATIVE_SIDES[selector.side ?? 'enemies'];
    this.takesAllies = this.sides.includes(0);
    this.takesEnemies = this.sides.includes(1);
    this.includeSelf = selector.includeSelf ?? true;
    this.range = selector.range ?? Infinity;
    this.healthBelow = selector.healthBelow ?? Infinity;
    this.maxShare = this.healthBelow <= 1 ? this.healthBelow * (1 - Number.EPSILON / 2) - Number.MIN_VALUE : Infinity;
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
    const isAlly = this.isForDead ? unit.team === self.side : areAllies(unit, self);
    const isOnSide = isAlly ? this.takesAllies : this.takesEnemies;
    return isOnSide && (this.isForDead ? isCorpse(unit) : unit.alive) && this.passes(battle, self, unit, undefined);
  }

  /** The best units, as many as the selector counts. Its formulas see the trigger and the effect of `origin`. */
  pickAll(self: Unit, origin: BattleContext): Unit[] {
    const { battle } = origin;
    if (this.count)
      return this.rank(battle, self, Infinity, undefined, origin).slice(0, Math.max(0, this.count(origin)));
    const best = this.pick(battle, self, Infinity, undefined, origin);
    return best ? [best] : [];
  }

  /** The best unit within a range, and for which a further condition holds. Full ties go to the lower slot. */
  pick(battle: Battle, self: Unit, range = Infinity, condition?: Condition, origin?: BattleContext): Unit | undefined {
    if (this.isForDead) return battle.hasDead ? this.rank(battle, self, range, condition, origin)[0] : undefined;
    const { score } = this;
    const { x, y } = self;
    const reach = Math.min(range, this.range) + SLACK + self.radius;
    let limit = limitFor(Math.abs(reach) + battle.largestRadius);
    let maxShare = this.maxShare;
    let best: Unit | undefined;
    let bestScore = -Infinity;
    let bestSquared = Infinity;
    for (let turn = 0; turn < this.sides.length; turn++) {
      const crowd = battle.crowds[this.sides[turn]! ^ self.side]!;
      for (let rank = -1; (rank = crowd.next(rank + 1, x, y, limit, maxShare)) >= 0;) {
        const unit = crowd.units[rank]!;
        const squared = (unit.x - x) * (unit.x - x) + (unit.y - y) * (unit.y - y);
        if (reach < Infinity && squared > (reach + unit.radius) * (reach + unit.radius)) continue;
        const points = score === undefined ? 0 : score.of(unit, self, battle, origin);
        if (points < bestScore || (points === bestScore && squared >= bestSquared)) continue;
        if (!this.passes(battle, self, unit, origin) || !hasSight(battle, self, unit)) continue;
        if (condition && !condition(contextFor(battle, self, unit, origin))) continue;
        best = unit;
        bestScore = points;
        bestSquared = squared;
        // Those who cannot beat it need not be looked at.
        if (score === undefined) limit = squared;
        else if (score.prefersMostHurt) maxShare = -points;
      }
    }
    return best;
  }

  /** All that qualify, the best first. The dead belong to the team that they came with. */
  private rank(battle: Battle, self: Unit, range: number, condition?: Condition, origin?: BattleContext): Unit[] {
    const ranked: { unit: Unit; points: number; away: number }[] = [];
    for (const relative of this.sides) {
      const side = relative ^ self.side;
      for (const unit of this.isForDead ? battle.teams[side]!.members.filter(isCorpse) : battle.living[side]!) {
        if (!isWithin(self, unit, range) || !this.passes(battle, self, unit, origin)) continue;
        if (!hasSight(battle, self, unit) || (condition && !condition(contextFor(battle, self, unit, origin))))
          continue;
        ranked.push({ unit, points: this.score?.of(unit, self, battle, origin) ?? 0, away: distance(self, unit) });
      }
    }
    return ranked.sort((a, b) => b.points - a.points || a.away - b.away).map(({ unit }) => unit);
  }

  private passes(battle: Battle, self: Unit, unit: Unit, origin: BattleContext | undefined): boolean {
    if (this.hasFilters) {
      const share = healthShare(unit);
      if (share >= this.healthBelow || share <= this.healthAbove) return false;
      if ((unit === self && !this.includeSelf) || !isWithin(self, unit, this.range)) return false;
      if (this.hasTags && !shareTag(unit.tags, this.hasTags)) return false;
      if (this.lacksTags && shareTag(unit.tags, this.lacksTags)) return false;
      if (this.where && !this.where(contextFor(battle, self, unit, origin))) return false;
    }
    return this.isForDead || isKnownTo(battle, self.side, unit);
  }
}
