import { campsOf, planOf } from '../../map/city-plan.js';
import { middleOf } from '../ground.js';
import type { World } from '../world.js';
import { followRelease } from './content.js';
import { raise } from './places.js';

/** Places a new world's cities, gates, nodes and monsters. */
export function populate(world: World, seed: string): void {
  const { cities, cityRanks, gates, gateKinds } = world.ground.map;
  for (const [index, tile] of cities.entries()) {
    const rank = cityRanks?.[index];
    const { id: cityId } = raise(world, { kind: 'city', tile, ...rank });
    campsOf(tile, planOf(rank)).forEach((camp, side) =>
      raise(world, { kind: 'camp', tile: camp, cityId, side, built: false }),
    );
  }
  gates.forEach((tiles, gate) => raise(world, { kind: gateKinds[gate]!, tile: middleOf(tiles), gate }));
  followRelease(world, seed);
}
