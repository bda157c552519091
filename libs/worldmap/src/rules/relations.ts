import type { Allegiance, March, Order, Site, Stronghold, War } from './rows.js';
import { State } from './states.js';
import type { World } from './world.js';

export const areAllies = (a: Allegiance, b: Allegiance): boolean =>
  (a.guildId !== undefined && a.guildId === b.guildId) || (a.allianceId !== undefined && a.allianceId === b.allianceId);

function befriends({ table }: World, { allianceId }: Allegiance, other: Allegiance): boolean {
  if (allianceId === undefined || other.allianceId === undefined) return false;
  return table.diplomacy.get(allianceId)?.friends.includes(other.allianceId) ?? false;
}

/** Two alliances are at peace only if each names the other its friend. */
export const areHostile = (world: World, a: Allegiance, b: Allegiance): boolean =>
  !areAllies(a, b) && !(befriends(world, a, b) && befriends(world, b, a));

export const hostileTo = (world: World, one: Allegiance) => (other: Allegiance) => areHostile(world, one, other);

export const admits = (world: World, gate: Stronghold, traveller: Allegiance): boolean =>
  gate.allianceId === undefined || areAllies(gate, traveller) || befriends(world, gate, traveller);

export const isShielded = (world: World, site: Site | undefined): boolean =>
  site?.kind === 'home' && (site.shieldUntil ?? 0) > world.now;

export function dropShield(world: World, guildId: string): void {
  const home = world.table.homes.get(guildId)!;
  if (isShielded(world, home)) world.update(home, { shieldUntil: undefined });
}

export const isAttack = ({ type }: Order): boolean => type === 'siege' || type === 'plunder' || type === 'occupy';

/** Whether a march is on its way to attack this site, or is attacking it. */
export function threatens(march: March, site: Site): boolean {
  const { order, dismissed, state } = march;
  if (order?.siteId !== site.id || dismissed || state === State.retreating) return false;
  return isAttack(order) && !areAllies(site, march);
}

/** An attack on what others hold ends a shield: when it is ordered, and again at each step, since one may have come since. */
export function dropAttackersShield(world: World, march: March, order: Order): void {
  if (!isAttack(order)) return;
  const site = world.siteAt(order.tile);
  if (site && (site.guildId ?? site.allianceId) !== undefined && !areAllies(site, march))
    dropShield(world, march.guildId);
}

export const warsOn = (world: World, cityId: number): War[] => world.all(world.table.wars.get(cityId), 'war');

export const warOf = (world: World, cityId: number, allianceId: string | undefined): War | undefined =>
  warsOn(world, cityId).find((war) => war.allianceId === allianceId);
