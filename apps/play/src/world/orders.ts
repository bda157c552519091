import type { Input, MapObject, TerrainKind } from '#client';
import { areAllies } from '#render';
import type { World } from './world.js';

export type Order = Pick<Input<'marches.send'>, 'order' | 'range' | 'role'> & { label: string };

const WALKABLE: readonly (TerrainKind | undefined)[] = ['plain', 'road', 'sand', 'swamp', 'pass', 'dock'];

/** The orders that suit a site, the likeliest first. The server has the last word on each. */
function ordersAt({ home, scene }: World, site: MapObject, guard: Order): Order[] {
  const isOurs = areAllies(site, home);
  const siege: Order = { label: 'Besiege', order: 'siege' };
  switch (site.kind) {
    case 'node':
      return [{ label: 'Gather', order: 'occupy' }];
    case 'monster':
      return [{ label: 'Attack', order: 'occupy' }];
    case 'home':
      if (isOurs) return [site.id === home.id ? { label: 'Guard', order: 'move' } : guard];
      return (site.shieldUntil ?? 0) > scene.now() ? [] : [{ label: 'Plunder', order: 'plunder' }];
    case 'tower':
      return isOurs ? [guard] : [siege];
    case 'post':
      return isOurs
        ? [
            { label: 'Station', order: 'transfer' },
            { label: 'Heal', order: 'recruit' },
          ]
        : [siege];
    case 'city': {
      const isBesieged = scene.warsOn(site.id).some((war) => war.phase === 'siege' && areAllies(war, home));
      return isOurs ? [guard] : isBesieged ? [siege] : [];
    }
    default:
      if (isOurs) return site.built ? [{ label: 'Rally', order: 'rally', role: 'main' }, guard] : [guard];
      return home.allianceId ? [siege] : [];
  }
}

export function ordersFor(
  world: World,
  site: MapObject | undefined,
  terrain: TerrainKind | undefined,
  range: number,
): Order[] {
  const guard: Order = { label: 'Guard', order: 'garrison', range };
  if (site) return ordersAt(world, site, guard);
  return WALKABLE.includes(terrain) ? [{ label: 'March here', order: 'move' }, guard] : [];
}
