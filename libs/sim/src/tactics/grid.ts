import type { Grid } from '#content';
import { BattleError } from '../errors.js';
import { Field } from '../field/field.js';
import type { FrozenTeam, FrozenUnit } from '../input.js';
import { TEAMS, type LoggedGrid } from '../log/events.js';
import type { Rules } from '../compile/rules.js';
import { distance, type Point } from '../core/geometry.js';

/** For a pack that names no grid. It is the same from either side. */
const BUILT_IN: Grid = {
  id: 'built-in',
  name: 'Courtyard',
  rows: [
    'aaaa........bbbb',
    'aaaa...##...bbbb',
    'aaaa........bbbb',
    'aaaa.#....#.bbbb',
    'aaaa........bbbb',
    'aaaa........bbbb',
    'aaaa........bbbb',
    'aaaa.#....#.bbbb',
    'aaaa........bbbb',
    'aaaa...##...bbbb',
    'aaaa........bbbb',
  ],
  legend: {},
};

export const gridOf = (rules: Rules, id = rules.settings.defaultGridId): Grid =>
  id === undefined ? BUILT_IN : rules.grids.entry(id);

/** Each cell with its mark. */
export const marksOf = ({ rows }: Grid): (Point & { mark: string })[] =>
  rows.flatMap((row, y) => row.split('').map((mark, x) => ({ x, y, mark })));

export function fieldOf({ rows }: Grid): Field {
  const field = new Field(rows[0]!.length, rows.length);
  const marks = rows.join('');
  for (let cell = 0; cell < marks.length; cell++) field.walls[cell] = +(marks[cell] === '#');
  return field;
}

export const loggedGrid = ({ id, rows }: Grid): LoggedGrid => ({
  id,
  width: rows[0]!.length,
  height: rows.length,
  rows: rows.map((row) => row.replace(/[^#]/g, '.')),
});

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Lays a lineup's frame over a team's start cells, with its front toward the enemy's. */
function frameOver(own: Point[], enemy: Point[]): (unit: FrozenUnit) => Point {
  const lead = (axis: 'x' | 'y') => mean(enemy.map((cell) => cell[axis])) - mean(own.map((cell) => cell[axis]));
  const [depth, side] = Math.abs(lead('x')) >= Math.abs(lead('y')) ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const depths = own.map((cell) => cell[depth]);
  const [least, most] = [Math.min(...depths), Math.max(...depths)];
  const [front, back] = lead(depth) > 0 ? [most, least] : [least, most];
  const middle = mean(own.map((cell) => cell[side]));
  return (unit) => ({ x: 0, y: 0, [depth]: front + ((back - front) * (unit.x - 1)) / 7, [side]: middle + unit.y });
}

/** Gives every unit a cell: the one that it asks for, else a start cell, else the floor nearest to those. */
export function placeTeams(grid: Grid, teams: readonly Pick<FrozenTeam, 'units'>[]): void {
  const floor = marksOf(grid).filter(({ mark }) => mark !== '#' && !grid.legend[mark]?.objectId);
  const free = new Set(floor);
  for (const { cell } of teams.flatMap(({ units }) => units)) {
    if (!cell || free.delete(floor.find(({ x, y }) => x === cell.x && y === cell.y)!)) continue;
    throw new BattleError(`(${cell.x}, ${cell.y}) is no free cell of the grid "${grid.id}".`);
  }
  const starts = TEAMS.map((team) => floor.filter(({ mark }) => mark === team));
  teams.forEach(({ units }, side) => {
    const spotOf = frameOver(starts[side]!, starts[1 - side]!);
    for (const unit of units.filter(({ cell }) => !cell)) {
      const spot = spotOf(unit);
      const own = starts[side]!.filter((cell) => free.has(cell));
      const choices = own.length > 0 ? own : [...free].filter(({ mark }) => mark !== TEAMS[1 - side]);
      if (choices.length === 0) throw new BattleError(`The grid "${grid.id}" has too few cells for these teams.`);
      const nearest = choices.reduce((best, cell) => (distance(cell, spot) < distance(best, spot) ? cell : best));
      free.delete(nearest);
      unit.cell = { x: nearest.x, y: nearest.y };
    }
  });
}
