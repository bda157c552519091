// What happens when a stronghold's durability reaches nothing, or its holder gives it up.
import { plunder } from '../marches/spoils.js';
import { dismiss } from '../marches/travel.js';
import { deliver } from '../marches/troops.js';
import { areAllies, warOf, warsOn } from '../relations.js';
import type { March, Stronghold } from '../rows.js';
import type { World } from '../world.js';
import { alter, intact, levelOf } from './strongholds.js';
import { endWar, isOpenWar, meritsOf } from './wars.js';

/** Posts and towers are razed. Anything else goes to `allianceId`, or to nobody. Its defenders go home. */
export function changeHands(world: World, site: Stronghold, allianceId?: string): void {
  for (const march of world.all(world.table.present.get(site.tile), 'march')) {
    if (areAllies(march, site) && march.departAt === undefined) dismiss(world, march, { baseId: undefined });
  }
  if (site.kind === 'post' || site.kind === 'tower') return world.remove(site);
  const camp = site.kind === 'camp' && { built: false, builtAt: undefined };
  alter(world, site, { ...intact(world, { ...site, ...camp }), ...camp, allianceId });
  for (const war of site.kind === 'camp' ? warsOn(world, site.cityId!) : []) {
    if (war.campId === site.id && isOpenWar(war)) endWar(world, war, 'camp_lost');
  }
}

function takeCity(world: World, city: Stronghold, { guildId, allianceId }: March): void {
  const won = warOf(world, city.id, allianceId)!;
  for (const war of warsOn(world, city.id).filter(isOpenWar)) endWar(world, war, war === won ? undefined : 'outdone');
  if (city.firstCapture) return;
  world.update(city, { firstCapture: { allianceId: won.allianceId, guildId, at: world.now } });
  for (const member of new Set(meritsOf(world, won).map((merit) => merit.guildId))) {
    deliver(world, member, levelOf(world, city)?.captureReward ?? world.settings.captureReward, 'capture', city.id);
  }
}

export function fall(world: World, site: Stronghold, victor: March): void {
  for (const march of world.all(world.table.attached.get(site.id), 'march')) {
    if (march.order!.type === 'siege' && (site.kind !== 'home' || march.id !== victor.id)) dismiss(world, march);
  }
  if (site.kind === 'home') return plunder(world, victor, alter(world, site, intact(world, site)));
  changeHands(world, site, victor.allianceId);
  if (site.kind === 'city') takeCity(world, site, victor);
}
