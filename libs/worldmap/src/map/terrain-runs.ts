import { campsOf, planOf, wallsOf } from './city-plan.js';
import { indexOf } from './terrain.js';
import { codeOf, OBSTACLE_KINDS, OPEN_KINDS } from './terrain-kinds.js';
import type { WorldMap } from './world-map.js';

/** A tile whose kind is not stated, or does not suit whether it is open, is a plain or a mountain. */
function codesOf(map: WorldMap): Uint8Array {
  const suitable = [OBSTACLE_KINDS, OPEN_KINDS].map((kinds) => kinds.map(codeOf));
  const codes = map.open.map((open, index) => {
    const stated = map.kinds?.[index] ?? 0;
    return suitable[open]!.includes(stated) ? stated : suitable[open]![0]!;
  });
  map.cities.forEach((city, index) => {
    const plan = planOf(map.cityRanks?.[index]);
    for (const tile of [...wallsOf(city, plan), ...campsOf(city, plan)]) codes[indexOf(map, tile)] = codeOf('wall');
  });
  map.gates.forEach((tiles, index) => {
    for (const tile of tiles) codes[indexOf(map, tile)] = codeOf(map.gateKinds[index]!);
  });
  return codes;
}

/** Row after row, a kind's code and then how many tiles have it. */
export function terrainRuns(map: WorldMap): number[] {
  const runs: number[] = [];
  for (const code of codesOf(map)) {
    if (runs[runs.length - 2] === code) runs[runs.length - 1]!++;
    else runs.push(code, 1);
  }
  return runs;
}
