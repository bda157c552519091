import type { Magic } from '#content';
import type { Battle } from '../core/battle.js';
import type { Field } from '../field/field.js';
import { CELL_RADIUS, type Point } from '../core/geometry.js';
import type { Shape } from '../targeting/shapes.js';
import { groundOf } from './ground.js';

const cellsOf = (field: Field, shape: Shape): number[] =>
  field.around(shape, Math.ceil(shape.reach) + 1).filter((cell) => {
    const { x, y } = field.pointOf(cell);
    return shape.contains({ x, y, radius: CELL_RADIUS }) && field.isClear(shape, { x, y }, false);
  });

/** A reaction that sends an element to the cell under a spot, or to every cell of a shape. */
export function dropElement(battle: Battle, where: Point | Shape, elementId: string, magic: Magic): void {
  const { field, drops } = groundOf(battle);
  const element = battle.rules.elements.get(elementId);
  for (const cell of 'reach' in where ? cellsOf(field, where) : [field.cellOf(where)])
    drops.push({ cell, element, magic });
}
