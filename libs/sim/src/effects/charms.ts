import type { Battle } from '../core/battle.js';
import { opposite, SIDES, type Side } from '../core/fair-queue.js';
import { Flag } from '../core/flags.js';
import type { Unit } from '../core/unit.js';
import { EventCode, TEAMS } from '../log/events.js';

const controllingSide = (unit: Unit): Side =>
  unit.effects.findLast(({ rule, source }) => rule.flags & Flag.charmed && (source.alive || source.isGuildmaster))
    ?.source.team ?? unit.team;

/** Moves units between the sides, all at once and between waves, since the queues go by side. It returns whether any moved. */
export function settleSides(battle: Battle): boolean {
  const { living, crowds, log } = battle;
  battle.charmsChanged = false;
  const leaving = SIDES.map((side) => living[side].filter((unit) => controllingSide(unit) !== side));
  for (const unit of leaving.toReversed().flat()) {
    crowds[unit.side].remove(unit);
    unit.side = opposite(unit.side);
    crowds[unit.side].add(unit);
    log.write(EventCode.side, unit.index, log.name(TEAMS[unit.side]));
    battle.rosterChanged = battle.hasChanged = true;
  }
  return leaving.some((units) => units.length > 0);
}
