import { encloses } from '../../map/world-map.js';
import { type Tile, xOf, yOf } from '../../tiles.js';
import type { Stronghold } from '../rows.js';
import { intact } from '../sieges/strongholds.js';
import type { World } from '../world.js';

const RANDOM_TRIES = 200;

export const isFree = (world: World, tile: Tile) => world.ground.isBuildable(tile) && !world.table.sites.has(tile);

export function freeTile(world: World, random: () => number): Tile | undefined {
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    const tile = world.ground.tileOf(Math.floor(random() * world.ground.map.open.length));
    if (isFree(world, tile)) return tile;
  }
  return undefined;
}

export const regionAt = (world: World, tile: Tile) =>
  world.ground.map.regions.find(({ polygon }) => encloses(polygon, xOf(tile), yOf(tile)));

export function raise(world: World, fields: Pick<Stronghold, 'kind' | 'tile'> & Partial<Stronghold>): Stronghold {
  const name = regionAt(world, fields.tile)?.name ?? '';
  return world.add<Stronghold>({ name, ...intact(world, fields), ...fields });
}
