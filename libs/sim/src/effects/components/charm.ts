import type { Battle } from '../../core/battle.js';
import { opposite, SIDES, type Side } from '../../core/fair-queue.js';
import { Flag } from '../../core/flags.js';
import type { Unit } from '../../core/unit.js';
import { EventCode, TEAMS } from '../../log/events.js';
import type { Install } from './component.js';

export const charm: Install<'charm'> = (_, rule) => {
  const note = (battle: Battle) => void (battle.charmsChanged = true);
  rule.flags |= Flag.charmed;
  rule.onLand.push(note);
  rule.onEnd.push(note);
};

const loyaltyOf = (unit: Unit): Side =>
  unit.effects.findLast(({ rule, source }) => rule.flags & Flag.charmed && (source.alive || source.isGuildmaster))
    ?.source.team ?? unit.team;

/** Moves units between the sides, all at once and between waves, since the queues go by side. It tells if any moved. */
export function settleSides(battle: Battle): boolean {
  const { living, log } = battle;
  battle.charmsChanged = false;
  const leaving = SIDES.map((side) => living[side].filter((unit) => loyaltyOf(unit) !== side));
  for (const side of SIDES) {
    const arriving = leaving[opposite(side)]!;
    living[side] = [...living[side].filter((unit) => !leaving[side]!.includes(unit)), ...arriving];
    for (const unit of arriving) {
      unit.side = side;
      log.write(EventCode.side, unit.index, log.name(TEAMS[side]));
    }
  }
  return leaving.some((units) => units.length > 0);
}
