import seedrandom from 'seedrandom';
import type { WorldSettings } from '#content';
import { campsOf, planOf } from '../../map/city-plan.js';
import type { Tile } from '../../tiles.js';
import { middleOf } from '../ground.js';
import type { Monster, ResourceNode } from '../rows.js';
import type { World } from '../world.js';
import { freeTile, raise } from './places.js';

export function nodeOf({ id, currency, amount, perSecond, guardEncounterId }: WorldSettings['nodes'][number]) {
  return { name: id, currency, amount, fullAmount: amount, perSecond, encounterId: guardEncounterId };
}

export const monsterOf = ({ id, encounterId, loot }: WorldSettings['monsters'][number]) => ({
  name: id,
  encounterId,
  loot,
});

/** Places a new world's cities, gates, nodes and monsters. */
export function populate(world: World, seed: string): void {
  const { cities, cityRanks, gates, gateKinds, open } = world.ground.map;
  for (const [index, tile] of cities.entries()) {
    const rank = cityRanks?.[index];
    const { id: cityId } = raise(world, { kind: 'city', tile, ...rank });
    campsOf(tile, planOf(rank)).forEach((camp, side) =>
      raise(world, { kind: 'camp', tile: camp, cityId, side, built: false }),
    );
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
  for (const kind of world.settings.nodes) {
    scatter(kind.density, (tile) => world.add<ResourceNode>({ kind: 'node', tile, ...nodeOf(kind) }));
  }
  for (const kind of world.settings.monsters) {
    scatter(kind.density, (tile) => world.add<Monster>({ kind: 'monster', tile, ...monsterOf(kind) }));
  }
}
