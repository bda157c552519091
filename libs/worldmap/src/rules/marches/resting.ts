// What a march does at its base.
import type { March } from '../rows.js';
import { State } from '../states.js';
import { ms, type World } from '../world.js';
import { baseOf, goBack } from './travel.js';
import { bankProgress, deliver, HOLDS, isLaden, isWounded } from './troops.js';

export function recruit(world: World, march: March): void {
  const dueAt = world.now + Math.ceil((1 - Math.min(...march.health)) * ms(world.settings.recruitSeconds));
  world.update(march, { state: State.recruiting, since: world.now, dueAt });
}

/** Gives the vessels back to their guild. */
export function disband(world: World, march: March): void {
  unload(world, march);
  world.remove(march);
  world.emit({ type: 'release', guildId: march.guildId, ticket: march.ticket });
  clearAway(world, march.guildId);
}

/**
 * Razes the home and towers of a guild that is leaving, or is deleted and in no alliance, and frees its nodes. It waits
 * until the last march is back.
 */
export function clearAway(world: World, guildId: string): void {
  const home = world.table.homes.get(guildId)!;
  const owned = world.table.owned.get(guildId);
  const isDeleted = home.name === '' && home.allianceId === undefined;
  if (!(isDeleted || home.leaving) || world.all(owned, 'march').length > 0) return;
  for (const node of world.all(owned, 'node')) world.update(node, { guildId: undefined, allianceId: undefined });
  for (const site of [...world.all(owned, 'tower'), home]) world.remove(site);
  if (home.name !== '') world.emit({ type: 'homeRemoved', guildId });
}

export function unload(world: World, march: March): March {
  if (!isLaden(march)) return march;
  for (const reason of HOLDS) deliver(world, march.guildId, march[reason] ?? {}, reason, march.id);
  return world.update(march, { load: {}, plunder: undefined, spoils: undefined });
}

const isHome = (world: World, march: March) => march.path[0] === world.homeOf(march).tile;

export function finishRecruiting(world: World, march: March): void {
  const healed = bankProgress(world, march);
  if (isHome(world, march)) return disband(world, healed);
  const based = baseOf(world, march).tile === march.path[0];
  world.update(healed, { state: based ? State.transferred : State.staying, dueAt: undefined });
}

/** A march that was sent back has arrived. Its base may have fallen meanwhile. */
export function rest(world: World, march: March): void {
  if (isHome(world, march)) {
    const light = world.update(unload(world, march), { baseId: undefined });
    return isWounded(light) && !light.disarmed ? recruit(world, light) : disband(world, light);
  }
  const base = baseOf(world, march);
  if (base.tile !== march.path[0] || march.order!.type === 'transport') goBack(world, march);
  else if (base.kind === 'camp') world.update(march, { state: State.rallied });
  else if (isWounded(march)) recruit(world, march);
  else world.update(march, { state: State.transferred });
}
