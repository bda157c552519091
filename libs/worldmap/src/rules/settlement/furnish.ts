import seedrandom from 'seedrandom';
import { campsOf } from '../../map/city-plan.js';
import type { Tile } from '../../tiles.js';
import { middleOf } from '../ground.js';
import type { Monster, ResourceNode } from '../rows.js';
import type { World } from '../world.js';
import { freeTile, raise } from './places.js';

/** Fills a new world. */
export function furnish(world: World, seed: string): void {
  const { cities, gates, gateKinds, open } = world.ground.map;
  for (const tile of cities) {
    const { id: cityId } = raise(world, { kind: 'city', tile });
    campsOf(tile).forEach((camp, side) => raise(world, { kind: 'camp', tile: camp, cityId, side, built: false }));
  }
  gates.forEach((tiles, gate) => raise(world, { kind: gateKinds[gate]!, tile: middleOf(tiles), gate }));

  const random = seedrandom(seed);
  const ground = open.reduce((sum, tile) => sum + tile, 0) / 10_000;
  const scatter = (density: number, place: (tile: Tile) => void) => {
    for (let left = Math.round(density * ground); left > 0; left--) {
      const tile = freeTile(world, random);
      if (tile !== undefined) place(tile);
    }
  };
  for (const { id: name, currency, amount, perSecond, guardEncounterId: encounterId, density } of world.settings
    .nodes) {
    const fields = { name, currency, amount, fullAmount: amount, perSecond, encounterId };
    scatter(density, (tile) => world.add<ResourceNode>({ kind: 'node', tile, ...fields }));
  }
  for (const { id: name, encounterId, loot, density } of world.settings.monsters) {
    scatter(density, (tile) => world.add<Monster>({ kind: 'monster', tile, name, encounterId, loot }));
  }
}
