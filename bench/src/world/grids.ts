// Grids of the kinds that the Moving AI benchmarks hold, made here so that none need be shipped.
import seedrandom from 'seedrandom';
import { blankGrid, type Grid, type Terrain, xOf, yOf } from '#worldmap';

function fill({ open, width }: Grid, x: number, y: number, across: number, down: number): void {
  for (let row = y; row < y + down; row++) open.fill(1, row * width + x, row * width + Math.min(width, x + across));
}

export function scattered(side: number, blockedShare: number): Grid {
  const random = seedrandom('scattered');
  const grid = blankGrid(side, side);
  return { ...grid, open: grid.open.map(() => (random() < blockedShare ? 0 : 1)) };
}

export function rooms(side: number, size: number): Grid {
  const random = seedrandom('rooms');
  const grid = blankGrid(side, side);
  const door = () => 1 + Math.floor(random() * (size - 1));
  for (let y = 0; y < side; y += size) {
    for (let x = 0; x < side; x += size) {
      fill(grid, x + 1, y + 1, size - 1, size - 1);
      if (random() < 0.8) fill(grid, x, y + door(), 1, 1);
      if (random() < 0.8) fill(grid, x + door(), y, 1, 1);
    }
  }
  return grid;
}

export function maze(side: number, corridor: number): Grid {
  const random = seedrandom('maze');
  const grid = blankGrid(side, side);
  const pitch = corridor + 1;
  const unvisited = ([x, y]: [number, number]) =>
    Math.min(x, y) >= 0 && Math.max(x, y) + corridor <= side && grid.open[y * side + x] === 0;
  const trail: [number, number][] = [[0, 0]];
  for (let here = trail.at(-1); here; here = trail.at(-1)) {
    const [x, y] = here;
    const ways = [-pitch, pitch]
      .flatMap((step): [number, number][] => [
        [x + step, y],
        [x, y + step],
      ])
      .filter(unvisited);
    const next = ways[Math.floor(random() * ways.length)];
    if (next) {
      const [across, down] = [Math.abs(next[0] - x) + corridor, Math.abs(next[1] - y) + corridor];
      fill(grid, Math.min(x, next[0]), Math.min(y, next[1]), across, down);
      trail.push(next);
    } else trail.pop();
  }
  return grid;
}

export function openGates(terrain: Terrain): Grid {
  for (const tile of terrain.gates.flat()) fill(terrain, xOf(tile), yOf(tile), 1, 1);
  return terrain;
}
