// Gathering, hunting and plunder: the three ways in which a march gains a load.
import { capGoods } from '../../goods.js';
import { areAllies, dropShield } from '../relations.js';
import { type Amounts, isGone, type March, type Monster, type ResourceNode, type Stronghold, workOf } from '../rows.js';
import { State } from '../states.js';
import type { World } from '../world.js';
import { startFight } from './fights.js';
import { goBack } from './travel.js';
import { deliver, HOLDS, merge, roomIn, total } from './troops.js';

export const mayGather = (node: ResourceNode, march: March): boolean =>
  node.guildId === undefined ? node.encounterId === undefined : areAllies(node, march);

/** A node has room for one gatherer. */
export function gather(world: World, march: March, node: ResourceNode): void {
  const { gatherers } = world.table.crowdAt(node.tile);
  const amount = Math.min(node.amount, roomIn(world, march));
  if (amount === 0 || gatherers.size > Number(gatherers.has(march.id))) return void goBack(world, march);
  const dueAt = world.now + Math.ceil((amount * 1000) / node.perSecond);
  world.update(march, { state: State.gathering, since: world.now, dueAt });
}

export function occupy(world: World, march: March, site: ResourceNode | Monster): void {
  if (site.kind === 'node' && areAllies(site, march)) return gather(world, march, site);
  if (site.encounterId === undefined) return beatTileGuard(world, march, site);
  const guard = world.environment.team(site.encounterId);
  if (guard) startFight(world, march, { tile: site.tile, against: 'tile_guard', defenderId: site.id }, guard);
  else goBack(world, march);
}

export function beatTileGuard(world: World, march: March, site: ResourceNode | Monster): void {
  const { occupySeconds, respawnSeconds } = world.settings;
  if (isGone(site)) goBack(world, march);
  else if (site.kind === 'node') {
    world.update(march, { state: State.occupying, since: world.now, dueAt: world.after(occupySeconds) });
  } else {
    world.update(site, { dueAt: world.after(respawnSeconds) });
    goBack(world, world.update(march, { load: merge(march.load, site.loot) }));
  }
}

export function finishOccupying(world: World, march: March): void {
  const node = world.find(march.order!.siteId, 'node')!;
  if (isGone(node)) return void goBack(world, march);
  gather(
    world,
    march,
    areAllies(node, march) ? node : world.update(node, { guildId: march.guildId, allianceId: march.allianceId }),
  );
}

/** The goods are in the victim's wallet, so the march waits for `takeLoot`. The shield keeps other raiders out meanwhile. */
export function plunder(world: World, march: March, home: Stronghold): void {
  world.update(home, { shieldUntil: world.after(world.settings.raidShieldSeconds), raiderId: march.id });
  world.update(march, { state: State.arrived, dueAt: undefined });
  const { guildId, id: marchId, raidBattleId: battleId } = march;
  world.emit({ type: 'plunder', victimId: home.guildId!, guildId, marchId, limit: roomIn(world, march), battleId });
}

export function takeLoot(world: World, guildId: string, marchId: number, loot: Amounts, victimId: string): void {
  // A raid that takes nothing earns no shield, or a friend with a full march could keep a rich home safe for ever.
  if (total(loot) === 0 && world.table.homes.get(victimId)?.raiderId === marchId) dropShield(world, victimId);
  const march = world.find(marchId, 'march');
  if (!march) return deliver(world, guildId, loot, 'plunder', marchId);
  const waits = workOf(march) === State.arrived && march.dueAt === undefined;
  const leaves = waits && { dismissed: true, dueAt: world.now };
  world.update(march, { plunder: merge(march.plunder ?? {}, loot), ...leaves });
}

/** The victor of a fight takes as much of the loser's cargo as fits. Gives both as they then are. */
export function seizeCargo(world: World, victor: March, loser: March): [March, March] {
  if (victor.isNewcomer || loser.isNewcomer) return [victor, loser];
  // The daily caps are amounts of currency, so copies would pass them freely.
  const mayPass = ([asset]: [string, number]) => !world.environment.hasBrakes || !asset.includes(':');
  for (const from of HOLDS) {
    const to = from === 'load' ? 'spoils' : from;
    const taken = capGoods(
      roomIn(world, victor),
      Object.fromEntries(Object.entries(loser[from] ?? {}).filter(mayPass)),
    );
    if (total(taken) === 0) continue;
    victor = world.update(victor, { [to]: merge(victor[to] ?? {}, taken) });
    loser = world.update(loser, { [from]: merge(loser[from] ?? {}, taken, -1) });
  }
  return [victor, loser];
}
