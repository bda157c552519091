import type { Battle } from '../core/battle.js';
import { groundOf } from '../surfaces/ground.js';
import { CELL_RADIUS } from '../targeting/geometry.js';
import type { Figure } from '../targeting/zones.js';
import type { CompileAction } from './action.js';

function cellsOf(battle: Battle, { origin, reach, contains }: Figure): number[] {
  const { field } = groundOf(battle);
  return field.around(origin, Math.ceil(reach) + 1).filter((cell) => {
    const { x, y } = field.pointOf(cell);
    return contains({ x, y, radius: CELL_RADIUS }) && field.isClear(origin, { x, y }, false);
  });
}

export const element: CompileAction<'element'> =
  ({ elementId, magic, to }, { rules }, area) =>
  (cue) => {
    const { battle } = cue;
    const { field, drops } = groundOf(battle);
    const cells = to === 'impact' && area ? cellsOf(battle, area.figure(cue)) : [field.cellOf(cue.spot)];
    for (const cell of cells) drops.push({ cell, element: rules.elements.get(elementId), magic });
  };
