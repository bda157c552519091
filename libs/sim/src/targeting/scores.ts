import type { Selector } from '#content';
import type { Battle } from '../core/battle.js';
import { Cue } from '../core/cue.js';
import { healthShare } from '../core/stats.js';
import type { Unit } from '../core/unit.js';
import { Stat } from '../rules/attributes.js';
import type { Compiler } from '../rules/compiler.js';
import { shareTag } from '../rules/tags.js';
import { distance } from './geometry.js';

/** The highest score wins. */
export type Score = (unit: Unit, self: Unit, battle: Battle) => number;

/** What its attacks deal in a second, before armor, plus half its ability power. */
const threat = ({ stats, form }: Unit) =>
  (form.attack.heals ? 0 : stats[Stat.attack_damage]! * stats[Stat.attack_speed]! * stats[Stat.damage_dealt]!) +
  stats[Stat.ability_power]! / 2;

const SCORES: Record<Extract<Selector['prefer'], string>, Score | undefined> = {
  // Distance breaks every tie, so the nearest needs no score.
  nearest: undefined,
  farthest: (unit, self) => distance(self, unit),
  lowest_health: (unit) => -unit.health,
  highest_health: (unit) => unit.health,
  lowest_health_percent: (unit) => -healthShare(unit),
  highest_health_percent: healthShare,
  lowest_threat: (unit) => -threat(unit),
  highest_threat: threat,
  lowest_armor: (unit) => -unit.stats[Stat.physical_armor]!,
  highest_armor: (unit) => unit.stats[Stat.physical_armor]!,
};

export function compileScore(prefer: Selector['prefer'], compiler: Compiler): Score | undefined {
  if (typeof prefer === 'string') return SCORES[prefer];
  if ('tagged' in prefer) {
    const tags = compiler.rules.tags.set(prefer.tagged);
    return (unit) => (shareTag(unit.tags, tags) ? 1 : 0);
  }
  const value = compiler.value(prefer.formula);
  return (unit, self, battle) => value(new Cue(battle, self, unit));
}
