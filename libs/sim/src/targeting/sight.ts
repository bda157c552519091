import type { Battle } from '../core/battle.js';
import type { Side } from '../core/fair-queue.js';
import { Flag } from '../core/flags.js';
import type { Unit } from '../core/unit.js';
import type { Point } from '../core/geometry.js';

const isHidden = (unit: Unit) => (unit.flags & Flag.hidden) !== 0;

/** Whether a side knows where a unit is. A team that is wholly hidden can be found, or two such would never meet. */
export function isKnownTo(battle: Battle, side: Side, unit: Unit): boolean {
  if (!isHidden(unit) || (unit.side === side && !unit.isNeutral)) return true;
  return !unit.relic.object && battle.living[unit.side].every(isHidden);
}

/** Whether no wall, door or cloud is in the way. A guildmaster looks from above. */
export const hasSight = ({ field }: Battle, self: Unit, spot: Point): boolean =>
  field === undefined || self.isGuildmaster || spot === self || field.isClear(self, spot, true);

export const canSee = (battle: Battle, self: Unit, unit: Unit): boolean =>
  isKnownTo(battle, self.side, unit) && hasSight(battle, self, unit);
