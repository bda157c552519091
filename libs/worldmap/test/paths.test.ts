import fc from 'fast-check';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { Heap } from '../src/heap.js';
import { blankGrid, generateMap, heading, isOpen, lengthOf, Pathfinder, tileAt, xOf, yOf } from '../src/index.js';

function walkableOn(terrain, closed) {
  const admitted = new Set(terrain.gates.filter((_, gate) => !closed.has(gate)).flat());
  return (tile) => isOpen(terrain, tile) || admitted.has(tile);
}

const canStep = (walkable, from, to) =>
  walkable(to) && walkable(tileAt(xOf(from), yOf(to))) && walkable(tileAt(xOf(to), yOf(from)));

function dijkstra(walkable, from) {
  const costs = new Map();
  const heap = new Heap();
  if (walkable(from)) heap.push(0, from);
  while (heap.size > 0) {
    const [cost, tile] = [heap.least, heap.pop()];
    if (costs.has(tile)) continue;
    costs.set(tile, cost);
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        const next = tileAt(xOf(tile) + dx, yOf(tile) + dy);
        if (!costs.has(next) && canStep(walkable, tile, next)) heap.push(cost + Math.hypot(dx, dy), next);
      }
    }
  }
  return costs;
}

/** Gives each path's length as a share of the shortest. */
function compare(terrain, random, rounds, goals) {
  // The smaller maps alone get an almanac, so that the search is tried as much.
  const pathfinder = new Pathfinder(terrain, 100);
  const anywhere = () => tileAt(Math.floor(random() * terrain.width), Math.floor(random() * terrain.height));
  const ratios = [];
  for (let round = 0; round < rounds; round++) {
    const closed = new Set(terrain.gates.map((_, gate) => gate).filter(() => random() < 0.4));
    const walkable = walkableOn(terrain, closed);
    const from = anywhere();
    const costs = dijkstra(walkable, from);
    for (let goal = 0; goal < goals; goal++) {
      const to = anywhere();
      const path = pathfinder.find(from, to, closed);
      expect(path !== undefined).toBe(costs.has(to));
      if (!path) continue;
      let tile = from;
      for (const turn of path) {
        const step = heading(tile, turn);
        for (; tile !== turn; tile += step) if (!canStep(walkable, tile, tile + step)) expect.fail('not walkable');
      }
      expect([path[0], tile]).toEqual([from, to]);
      if (to !== from) ratios.push(lengthOf(path) / costs.get(to));
    }
  }
  return ratios;
}

function rubble(random, blocks, largest, gateCount) {
  const grid = blankGrid(8 + Math.floor(random() * 32), 8 + Math.floor(random() * 32));
  const below = (limit) => Math.floor(random() * limit);
  grid.open.fill(1);
  for (let block = 0; block < (blocks * grid.open.length) / largest ** 2; block++) {
    const [x, y, across, down] = [below(grid.width), below(grid.height), 1 + below(largest), 1 + below(largest)];
    for (let row = y; row < y + down; row++) grid.open.fill(0, row * grid.width + x, row * grid.width + x + across);
  }
  const tiles = [...new Set(Array.from({ length: gateCount }, () => tileAt(below(grid.width), below(grid.height))))];
  for (const tile of tiles) grid.open[yOf(tile) * grid.width + xOf(tile)] = 0;
  return { ...grid, gates: tiles.map((tile) => [tile]) };
}

test('paths are walkable and agree with Dijkstra on reachability, whichever gates are closed', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(7), fc.integer({ min: 1, max: 6 }), fc.nat(60), (seed, density, largest, gates) => {
      const random = seedrandom(String(seed));
      compare(rubble(random, density / 10, largest, gates), random, 3, 30);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('no path is more than 3% longer than the shortest', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(6), fc.integer({ min: 1, max: 6 }), (seed, density, largest) => {
      const random = seedrandom(String(seed));
      for (const ratio of compare(rubble(random, density / 10, largest, 0), random, 2, 40)) {
        expect(ratio).toBeLessThanOrEqual(1.03);
      }
    }),
    { seed: 2, numRuns: 60 },
  );
});

test('on a generated map, paths stay within 1% on average as passes change hands', () => {
  const ratios = compare(generateMap('passes', 160, 160), seedrandom('passes'), 8, 100);
  expect(ratios.length).toBeGreaterThan(200);
  expect(ratios.reduce((sum, ratio) => sum + ratio) / ratios.length).toBeLessThan(1.01);
  expect(Math.max(...ratios)).toBeLessThan(1.05);
});
