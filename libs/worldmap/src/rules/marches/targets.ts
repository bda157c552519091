// Whether an order suits its target. It is asked when the order is given, and again when the march gets there.
import { nameOf } from '../../tiles.js';
import { Refusal } from '../events.js';
import { areAllies, areHostile, isShielded, warOf } from '../relations.js';
import { isStronghold, type March, type Order, type Site } from '../rows.js';
import type { World } from '../world.js';
import { mayGather } from './spoils.js';

const invalid = (message: string) => new Refusal('invalid_order', message);

function raidFault(world: World, march: March, site: Site): Refusal | undefined {
  if (!areHostile(world, march, site)) return invalid(`This ${site.kind} is your own side's, or a friend's.`);
  return isShielded(world, site) ? new Refusal('shielded', 'This home is under a shield.') : undefined;
}

function siegeFault(world: World, march: March, site: Site | undefined): Refusal | undefined {
  if (!site || !isStronghold(site)) return invalid('Only a building can be besieged.');
  if (march.allianceId === undefined && !['home', 'tower', 'post'].includes(site.kind)) {
    return new Refusal('not_permitted', `Only an alliance can take a ${site.kind}.`);
  }
  if (site.kind === 'city' && warOf(world, site.id, march.allianceId)?.phase !== 'siege') {
    return new Refusal('not_permitted', 'Your alliance has no siege under way at this city.');
  }
  return raidFault(world, march, site);
}

export function faultOf(world: World, march: March, { type, tile, siteId }: Order): Refusal | undefined {
  const site = type === 'deploy' ? world.find(siteId, 'city') : world.siteAt(tile);
  const own = site !== undefined && areAllies(site, march);
  if (site?.id !== siteId && siteId !== undefined) return invalid(`Its target at ${nameOf(tile)} is gone.`);
  switch (type) {
    case 'move':
    case 'garrison':
      if (world.ground.isWalkable(tile) || (own && type === 'garrison')) return undefined;
      return new Refusal(
        'blocked_tile',
        site ? `This ${site.kind} can be entered only by siege.` : `${nameOf(tile)} is blocked.`,
      );
    case 'occupy':
      return site && !isStronghold(site) ? undefined : invalid('Only a node or a monster can be occupied.');
    case 'gather':
      if (site?.kind !== 'node') return invalid(`There is no node at ${nameOf(tile)}.`);
      return mayGather(site, march) ? undefined : invalid('This node is guarded, or held by another. Occupy it first.');
    case 'siege':
    case 'deploy':
      return siegeFault(world, march, site);
    case 'plunder':
      return site?.kind === 'home' ? raidFault(world, march, site) : invalid('Only a home can be plundered.');
    case 'transfer':
      return site?.kind === 'post' && own ? undefined : invalid('A march transfers to a post of its own alliance.');
    case 'rally':
      return site?.kind === 'camp' && own && site.built
        ? undefined
        : invalid('A march rallies at a built camp of its own alliance.');
    case 'recruit':
      if (site?.kind === 'post' ? own : site?.id === world.homeOf(march).id) return undefined;
      return invalid('A march recruits at its home, or at a post of its own alliance.');
    default:
      return undefined;
  }
}
