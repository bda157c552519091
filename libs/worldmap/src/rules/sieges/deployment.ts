import { lineOf, planOf, type Role } from '../../map/city-plan.js';
import { send } from '../marches/travel.js';
import { standing } from '../marches/troops.js';
import type { March, War } from '../rows.js';
import { State } from '../states.js';
import { ms, TICK_MS, type World } from '../world.js';
import { endWar, troopsOf } from './wars.js';

/** How often a war looks again while its deployed troops cannot advance. */
const PATIENCE_MS = 1000;

const isReady = (march: March) => march.state === State.rallied && standing(march) > 0 && !march.dismissed;

/** Sends the next batch of a role to its line. Gives false if none is left. */
function lineUp(world: World, war: War, role: Role): boolean {
  const camp = world.find(war.campId, 'camp')!;
  const city = world.find(war.cityId, 'city')!;
  const line = lineOf(city.tile, planOf(city), camp.side!, role);
  const placed = troopsOf(world, war).filter((march) => march.order!.type === 'deploy' && march.role === role).length;
  const batch = world
    .all(world.table.present.get(camp.tile), 'march')
    .filter((march) => isReady(march) && march.role === role && march.allianceId === war.allianceId)
    .slice(0, world.settings.deployBatch);
  batch.forEach((march, index) => {
    send(world, march, { type: 'deploy', tile: line[(placed + index) % line.length]!, siteId: war.cityId });
  });
  return batch.length > 0;
}

/** Gives the time until the next batch, or nothing once every deployed march has advanced. */
function assault(world: World, war: War): number | undefined {
  const city = world.find(war.cityId, 'city')!;
  const troops = troopsOf(world, war);
  const deployed = troops.filter(({ order }) => order!.type === 'deploy');
  const breached = city.garrison === 0 || !troops.some(({ role }) => role === 'main');
  const batch = deployed.filter((march) => isReady(march) && (march.role === 'main' || breached));
  for (const march of batch.slice(0, world.settings.deployBatch)) {
    send(world, march, { type: 'siege', tile: city.tile, siteId: city.id });
  }
  return batch.length > 0 ? TICK_MS : deployed.length > 0 ? PATIENCE_MS : undefined;
}

export function warIsDue(world: World, war: War): void {
  if (world.now >= war.endAt) return endWar(world, war, 'time');
  war = world.update(war, { phase: 'siege' });
  const next = (deployment: War['deployment'], pause: number) =>
    void world.update(war, { deployment, dueAt: Math.min(war.endAt, world.now + pause) });
  if (war.deployment === 'main' && lineUp(world, war, 'main')) return next('main', TICK_MS);
  if (war.deployment === 'main' || war.deployment === 'demolition') {
    if (lineUp(world, war, 'demolition')) return next('demolition', TICK_MS);
    return next('assault', Math.max(TICK_MS, ms(world.settings.formUpSeconds)));
  }
  const pause = assault(world, war);
  next(pause === undefined ? 'done' : 'assault', pause ?? Infinity);
}
