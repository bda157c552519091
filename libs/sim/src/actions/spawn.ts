import { placeObject } from '../core/muster.js';
import { BattleError } from '../errors.js';
import { isKnownTo } from '../targeting/sight.js';
import type { CompileAction } from './action.js';

const MAX_UNITS = 5000;

export const spawn: CompileAction<'spawn'> =
  ({ relicId }, compiler) =>
  (cue) => {
    const { battle, self } = cue;
    const form = compiler.rules.relics.get(relicId);
    const spot = cue.spot;
    battle.change(self, () => {
      if (battle.units.length >= MAX_UNITS) {
        throw new BattleError(
          `"${compiler.cause}" spawns past the limit of ${MAX_UNITS} units and objects in a battle.`,
        );
      }
      const field = battle.isTurnBased ? battle.field : undefined;
      // What its side cannot see does not turn aside a thing that needs no room, or that would give it away.
      const isFree = (cell: number) => {
        const body = field!.bodies[cell];
        return !body || (!form.object!.solid && !isKnownTo(battle, self.side, body));
      };
      const free = field ? field.nearestFree(spot, self, isFree) : spot;
      if (free) placeObject(battle, form, free, self.isNeutral ? undefined : self.side);
    });
  };
