import type { SummonOptions } from '#mechanics';
import { EventCode } from '../log/events.js';
import { addUnit, spawn } from './arrivals.js';
import type { Battle } from '../core/battle.js';
import type { BattleContext } from '../core/context.js';
import { drainTurnPools } from '../core/custom-pools.js';
import { toTicks } from '../core/time.js';
import type { Unit } from '../core/unit.js';

/** A change. It is no death, so it sets off nothing, and the unit cannot be revived. */
function dismiss(battle: Battle, unit: Unit): void {
  unit.isDismissed = true;
  if (!unit.alive) return;
  unit.executioner = unit;
  unit.health = 0;
  battle.noteHealth(unit);
}

const summonsOf = (battle: Battle, owner: Unit): Unit[] =>
  battle.living[owner.side].filter((unit) => unit.summoner === owner);

/** A reaction. An object that belongs to nobody has no side to summon for. */
export function summon(context: BattleContext, options: SummonOptions, cause: string): void {
  const { battle, self } = context;
  const { relicId, seconds, maxAlive = Infinity, onArrival } = options;
  if (self.isNeutral || (seconds !== undefined && seconds <= 0)) return;
  const anchor = options.beside === 'self' ? { x: self.x, y: self.y } : context.spot;
  battle.change(self, () => {
    const present = summonsOf(battle, self).filter(({ relic }) => relic.id === relicId).length;
    const count = Math.min(Math.floor(options.count), maxAlive - present);
    for (let nth = 0; nth < count; nth++) {
      const spot = battle.space.roomBeside(battle, anchor, self, nth);
      if (!spot) return;
      const unit = addUnit(battle, self.side, { relicId, perkIds: [], itemIds: [], startingHealth: 1 }, spot);
      unit.summoner = self;
      spawn(battle, unit);
      battle.log.write(EventCode.summon, unit.index, self.index, battle.log.name(cause));
      drainTurnPools(battle, unit);
      if (onArrival) battle.react(self, () => onArrival(context.between(self, unit)));
      if (seconds !== undefined) battle.after(toTicks(seconds), () => battle.change(unit, () => dismiss(battle, unit)));
    }
  });
}
