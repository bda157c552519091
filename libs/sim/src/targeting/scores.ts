import type { Selector } from '#content';
import type { Battle } from '../core/battle.js';
import { contextFor, type BattleContext, type Value } from '../core/context.js';
import { healthShare } from '../core/stats.js';
import type { Unit } from '../core/unit.js';
import { Stat } from '../core/attributes.js';
import type { Compiler } from '../rules/compiler.js';
import { shareTag, type TagSet } from '../core/tags.js';
import { distance } from '../core/geometry.js';

/** What its attacks deal in a second, before armor, plus half its ability power. */
const threat = ({ stats, form }: Unit) =>
  (form.attack.heals ? 0 : stats[Stat.attack_damage]! * stats[Stat.attack_speed]! * stats[Stat.damage_dealt]!) +
  stats[Stat.ability_power]! / 2;

type Named = Exclude<Extract<Selector['prefer'], string>, 'nearest'>;

const Measure = { distance: 0, health: 1, share: 2, threat: 3, armor: 4, tags: 5, formula: 6 } as const;

const NAMED: Record<Named, [measure: number, sign: number]> = {
  farthest: [Measure.distance, 1],
  lowest_health: [Measure.health, -1],
  highest_health: [Measure.health, 1],
  lowest_health_percent: [Measure.share, -1],
  highest_health_percent: [Measure.share, 1],
  lowest_threat: [Measure.threat, -1],
  highest_threat: [Measure.threat, 1],
  lowest_armor: [Measure.armor, -1],
  highest_armor: [Measure.armor, 1],
};

/** The highest wins. It is one method for all kinds, so that a search can take it inline. */
export class Score {
  readonly prefersMostHurt: boolean;
  private readonly measure: number;
  private readonly sign: number;
  private readonly tags: TagSet | undefined;
  private readonly formula: Value | undefined;

  constructor(prefer: Exclude<Selector['prefer'], 'nearest'>, compiler: Compiler) {
    this.prefersMostHurt = prefer === 'lowest_health_percent';
    const isNamed = typeof prefer === 'string';
    this.tags = !isNamed && 'tagged' in prefer ? compiler.rules.tags.set(prefer.tagged) : undefined;
    this.formula = !isNamed && 'formula' in prefer ? compiler.value(prefer.formula) : undefined;
    [this.measure, this.sign] = isNamed ? NAMED[prefer] : [this.tags ? Measure.tags : Measure.formula, 1];
  }

  of(unit: Unit, self: Unit, battle: Battle, origin: BattleContext | undefined): number {
    switch (this.measure) {
      case Measure.share:
        return this.sign * healthShare(unit);
      case Measure.health:
        return this.sign * unit.health;
      case Measure.tags:
        return shareTag(unit.tags, this.tags!) ? 1 : 0;
      case Measure.threat:
        return this.sign * threat(unit);
      case Measure.armor:
        return this.sign * unit.stats[Stat.physical_armor]!;
      case Measure.distance:
        return distance(self, unit);
      default:
        return +this.formula!(contextFor(battle, self, unit, origin));
    }
  }
}
