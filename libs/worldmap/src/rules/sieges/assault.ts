// One besieger's round: the players on the tile, then the garrison, then the durability guard.
import { collide } from '../marches/collisions.js';
import { startFight } from '../marches/fights.js';
import { faultOf } from '../marches/targets.js';
import { goBack } from '../marches/travel.js';
import { dropAttackersShield } from '../relations.js';
import type { March, Stronghold } from '../rows.js';
import { TICK_MS, type World } from '../world.js';
import { fall } from './capture.js';
import { defenceOf, harm } from './strongholds.js';
import { credit } from './wars.js';

function pause(world: World, march: March, seconds: number, primed: boolean): void {
  world.update(march, { dueAt: Math.max(world.now + TICK_MS, world.after(seconds)), primed });
}

export function besiege(world: World, march: March): void {
  if (faultOf(world, march, march.order!)) return void goBack(world, march);
  dropAttackersShield(world, march, march.order!);
  if (collide(world, march)) return;
  const site = world.row(march.order!.siteId) as Stronghold;
  const { garrisonPauseSeconds, guardPauseSeconds } = world.settings;
  const defence = defenceOf(world, site);
  const manned = site.garrison > 0;
  if (manned && world.table.engaged.count(site.id) >= site.garrison)
    return pause(world, march, garrisonPauseSeconds, false);
  if (!manned && !march.primed) return pause(world, march, guardPauseSeconds, true);

  const encounterId = manned ? defence.garrisonEncounterId : defence.guardEncounterId;
  if (encounterId === undefined) return beatDefence(world, march, manned);
  const team = world.environment.team(encounterId);
  if (!team) return void goBack(world, march);
  startFight(
    world,
    march,
    { tile: site.tile, against: manned ? 'garrison' : 'durability_guard', defenderId: site.id },
    team,
  );
}

/** The siege may have ended during the fight, and then the win counts for nothing. */
export function beatDefence(world: World, march: March, ofGarrison: boolean): void {
  if (march.dismissed || faultOf(world, march, march.order!)) return void goBack(world, march);
  dropAttackersShield(world, march, march.order!);
  const site = world.row(march.order!.siteId) as Stronghold;
  const { garrisonPauseSeconds, guardPauseSeconds } = world.settings;
  if (ofGarrison) {
    const kills = Math.min(1, site.garrison);
    harm(world, site, { garrison: site.garrison - kills });
    credit(world, march, site, kills, 0);
    return pause(world, march, garrisonPauseSeconds, false);
  }
  const force = march.demolition.reduce((sum, each, index) => (march.health[index]! > 0 ? sum + each : sum), 0);
  const blow = Math.min(site.durability, Math.round(force));
  credit(world, march, site, 0, blow);
  pause(world, march, guardPauseSeconds, true);
  if (blow < site.durability) harm(world, site, { durability: site.durability - blow });
  else fall(world, site, march);
}
