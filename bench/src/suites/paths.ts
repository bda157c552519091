// Paths between random tiles, against l1-path-finder, which moves in four directions only.
// MAPS may name a folder of Moving AI maps, which then take the place of the built-in ones.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import seedrandom from 'seedrandom';
import { cpuTimed } from '#platform/cpu-time';
import { generateMap, type Grid, lengthOf, Pathfinder, readMovingAiMap, tileAt, xOf, yOf } from '#worldmap';
import { quick } from '../quick.js';
import { maze, openGates, rooms, scattered } from '../world/grids.js';

const side = quick ? 64 : 1024;
const folder = process.env.MAPS;
const grids: [string, () => Grid][] = folder
  ? readdirSync(folder)
      .filter((file) => file.endsWith('.map'))
      .map((file) => [file, () => readMovingAiMap(readFileSync(join(folder, file), 'utf8'))])
  : [
      ['generated world', () => openGates(generateMap('paths', quick ? 64 : 1500, quick ? 64 : 1500))],
      ['rooms of 8', () => rooms(side, 8)],
      ['rooms of 32', () => rooms(side, 32)],
      ['maze of 1', () => maze(side / 2, 1)],
      ['maze of 8', () => maze(side, 8)],
      ['10% blocked', () => scattered(side / 2, 0.1)],
      ['35% blocked', () => scattered(side / 2, 0.35)],
      ['20% blocked', () => scattered(side, 0.2)],
    ];

const best = (work: () => void) => Math.min(...[1, 2, 3].map(() => cpuTimed(work)[1]));

for (const [name, make] of grids) {
  const grid = make();
  const { width, height, open } = grid;
  const [ours, prepareMicros] = cpuTimed(() => new Pathfinder({ ...grid, gates: [] }));
  const peer = createPlanner(
    ndarray(
      open.map((tile) => 1 - tile),
      [width, height],
      [1, width],
    ),
  );

  const random = seedrandom(name);
  const anywhere = () => tileAt(Math.floor(random() * width), Math.floor(random() * height));
  const queries: [number, number][] = [];
  while (queries.length < (quick ? 20 : 500)) {
    const [from, to] = [anywhere(), anywhere()];
    if (ours.find(from, to)) queries.push([from, to]);
  }
  let [length, peerLength] = [0, 0];
  const micros = best(() => {
    for (const [from, to] of queries) length += lengthOf(ours.find(from, to) ?? []);
  });
  const peerMicros = best(() => {
    for (const [from, to] of queries) peerLength += peer.search(xOf(from), yOf(from), xOf(to), yOf(to), []);
  });
  const each = (total: number) => (total / queries.length).toFixed(0).padStart(5);
  console.log(
    `${`${name}, ${width} × ${height}`.padEnd(32)}${each(micros)} µs a path; l1-path-finder ${each(peerMicros)} µs, ` +
      `${(peerMicros / micros).toFixed(1)}×; ${(length / peerLength).toFixed(2)} of its length; ` +
      `prepared in ${(prepareMicros / 1e6).toFixed(2)} s`,
  );
}
