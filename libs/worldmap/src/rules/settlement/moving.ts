import { nameOf, type Tile } from '../../tiles.js';
import { Refusal } from '../events.js';
import { marchesOf } from '../marches/orders.js';
import { closedGates } from '../marches/travel.js';
import { areHostile, threatens } from '../relations.js';
import type { Stronghold } from '../rows.js';
import type { World } from '../world.js';
import { isFree, regionAt } from './places.js';

/** A region is the territory of those who hold its cities. A guild may stay in one, but not move into an enemy's. */
function entersEnemyTerritory(world: World, home: Stronghold, tile: Tile): boolean {
  const region = regionAt(world, tile);
  if (!region || region === regionAt(world, home.tile)) return false;
  const held = world.ground.map.cities
    .map((place) => world.siteAt(place)!)
    .filter((city) => city.allianceId !== undefined && regionAt(world, city.tile) === region);
  return held.length > 0 && held.every((city) => areHostile(world, city, home));
}

/** The home keeps its id, its shield and its damage. */
export function moveHome(world: World, guildId: string, tile: Tile): Stronghold {
  const home = world.table.homes.get(guildId);
  if (!home) throw new Refusal('not_found', 'The guild has not joined this world.');
  const { nextMoveAt = 0 } = home;
  if (nextMoveAt > world.now) throw new Refusal('locked', 'The home was moved too recently.', nextMoveAt);
  if (marchesOf(world, guildId).length > 0)
    throw new Refusal('in_use', 'A home cannot move while its guild has a march. Recall them all first.');
  if (world.all(world.table.attached.get(home.id), 'march').some((march) => threatens(march, home)))
    throw new Refusal('in_use', 'A home cannot move while a march is coming for it.');
  if (!isFree(world, tile)) throw new Refusal('blocked_tile', `No home can stand at ${nameOf(tile)}.`);
  if (!world.ground.areas.connected(home.tile, tile, closedGates(world, home, home.tile)))
    throw new Refusal('unreachable', `No way that is open to this guild leads to ${nameOf(tile)}.`);
  if (entersEnemyTerritory(world, home, tile))
    throw new Refusal('not_permitted', `An enemy alliance holds the region of ${nameOf(tile)}.`);
  return world.update(home, { tile, nextMoveAt: world.after(world.settings.movePauseSeconds) });
}
