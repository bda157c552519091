import { opposite } from '../core/fair-queue.js';
import type { Unit } from '../core/unit.js';
import { Stat } from '../core/attributes.js';
import { CELL_RADIUS, distance, isWithin, type Point } from '../core/geometry.js';
import { isKnownTo } from '../targeting/sight.js';
import type { TacticsBattle } from './clock.js';
import { checkDoor, movePoints } from './orders.js';
import { Routes } from './routes.js';

export const knownEnemies = ({ battle }: TacticsBattle, unit: Unit): Unit[] =>
  battle.living[opposite(unit.side)].filter((enemy) => isKnownTo(battle, unit.side, enemy));

export const reachesFrom = ({ battle }: TacticsBattle, unit: Unit, { x, y }: Point, target: Unit): boolean =>
  isWithin({ x, y, radius: CELL_RADIUS }, target, unit.stats[Stat.attack_range]!) &&
  battle.field!.isClear({ x, y }, target, true);

/** The first of the cells with the highest score. */
function bestOf(cells: readonly number[], score: (cell: number) => number): number {
  const scores = cells.map(score);
  return cells[scores.indexOf(Math.max(...scores))]!;
}

/** Walks toward the nearest safe cell from which a target is within reach, and opens the doors on the way. */
export function approach(clock: TacticsBattle, unit: Unit, targets: readonly Unit[]): void {
  const { battle } = clock;
  const field = battle.field!;
  // The enemy may have nobody on the field while it waits for a revival.
  if (targets.length === 0) return;
  const routes = new Routes(battle, unit, true);
  const isGoal = (cell: number) => {
    const spot = field.pointOf(cell);
    return !battle.ground?.isHarmful(cell) && targets.some((target) => reachesFrom(clock, unit, spot, target));
  };
  const end =
    routes.search(Infinity, isGoal) ?? bestOf(routes.cells, (cell) => -distance(field.pointOf(cell), targets[0]!));
  for (const cell of routes.pathTo(end)) {
    const door = field.bodies[cell];
    if (door && clock.isReady(unit) && !checkDoor(battle, unit, door)) clock.useDoor(unit, door);
    clock.walk(unit, [cell]);
    if (field.cellOf(unit) !== cell) return;
  }
}

/** Backs away until every enemy is a gap away. With a target, only to where that stays within reach. */
export function withdraw(clock: TacticsBattle, unit: Unit, gap: number, target?: Unit): void {
  const { battle } = clock;
  const field = battle.field!;
  const enemies = knownEnemies(clock, unit);
  const routes = new Routes(battle, unit);
  routes.search(movePoints(battle, unit));
  const end = bestOf(routes.cells, (cell) => {
    const spot = field.pointOf(cell);
    if (battle.ground?.isHarmful(cell) || (target && !reachesFrom(clock, unit, spot, target))) return -1;
    return enemies.reduce((least, enemy) => Math.min(least, distance(spot, enemy)), gap + 2 * CELL_RADIUS);
  });
  clock.walk(unit, routes.pathTo(end));
}
