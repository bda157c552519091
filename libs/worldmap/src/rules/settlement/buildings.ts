import { nameOf, type Tile } from '../../tiles.js';
import { Refusal } from '../events.js';
import { requireHome } from '../marches/orders.js';
import { isStronghold, type Stronghold } from '../rows.js';
import { changeHands } from '../sieges/capture.js';
import { requireOfficer } from '../sieges/wars.js';
import type { World } from '../world.js';
import { isFree, raise } from './places.js';

export function build(world: World, guildId: string, kind: 'post' | 'tower', tile: Tile): Stronghold {
  const home = requireHome(world, guildId);
  const owner = kind === 'post' ? requireOfficer(world, guildId) : guildId;
  const most = kind === 'post' ? world.settings.postsPerAlliance : world.settings.towersPerGuild;
  if (world.all(world.table.owned.get(owner), kind).length >= most) {
    throw new Refusal('limit_reached', `There may be ${most} ${kind}s. Abandon one first.`);
  }
  if (!isFree(world, tile)) throw new Refusal('blocked_tile', `Nothing can be built at ${nameOf(tile)}.`);
  return raise(world, { kind, tile, allianceId: home.allianceId, guildId: kind === 'tower' ? guildId : undefined });
}

export function abandon(world: World, guildId: string, siteId: number): void {
  const site = world.row(siteId);
  if (!site || !isStronghold(site)) throw new Refusal('not_found', `There is no building ${siteId}.`);
  const own = site.kind === 'tower' ? site.guildId === guildId : site.allianceId === requireOfficer(world, guildId);
  if (!own || site.kind === 'home') throw new Refusal('not_permitted', `This ${site.kind} is not yours to abandon.`);
  changeHands(world, site);
}
