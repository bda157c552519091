import { toTicks } from '../core/time.js';
import { landEffect, prepareEffect } from '../effects/apply.js';
import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import { gap, heading, place } from '../targeting/geometry.js';
import type { CompileAction } from './action.js';

export const displace: CompileAction<'displace'> = ({ direction, distance, seconds }, compiler) => {
  const { rules } = compiler;
  const { displacementEffectId } = rules.settings;
  const distanceOf = compiler.value(distance);
  const ticks = Math.max(1, toTicks(seconds));
  return (cue) => {
    const { battle, self, target } = cue;
    const way = heading(self, target.x, target.y);
    const wanted = distanceOf(cue);
    const step = (direction === 'away' ? wanted : -Math.min(wanted, Math.max(0, gap(self, target)))) / ticks;
    const isHostile = displacementEffectId !== undefined && self.side !== target.side;
    const effect = isHostile ? prepareEffect(cue, rules.effects.get(displacementEffectId), 1, seconds) : undefined;
    battle.change(target, () => {
      if (!target.alive || (effect && !landEffect(battle, effect))) return;
      target.flightX = way.x * step;
      target.flightY = way.y * step;
      target.flightTicks = ticks;
      battle.log.write(EventCode.displace, target.index, self.index, ticks);
    });
  };
};

export const teleport: CompileAction<'teleport'> = (action, compiler) => {
  const gapOf = compiler.value(action.gap);
  const sign = action.place === 'behind' ? 1 : -1;
  return (cue) => {
    const { battle, self, target } = cue;
    const way = heading(self, target.x, target.y);
    const offset = sign * (self.radius + target.radius + gapOf(cue));
    const x = target.x + way.x * offset;
    const y = target.y + way.y * offset;
    battle.change(self, () => {
      if (!self.alive) return;
      place(battle, self, x, y);
      self.hasLeapt = true;
      battle.log.write(EventCode.teleport, self.index, hundredths(self.x), hundredths(self.y));
    });
  };
};
