import type { TeamSpec } from '#content';
import type { Tile } from '../../tiles.js';
import { sideOf } from '../crowd.js';
import { hostileTo } from '../relations.js';
import { type Fight, type March, type Site, workOf } from '../rows.js';
import { isMoving, State } from '../states.js';
import type { World } from '../world.js';
import { alertGarrisons, enlist, hasOpponent, isSheltered, opposes, pin } from './collisions.js';
import { bankProgress } from './troops.js';

/** Fallen vessels sit the fight out, and the others begin with their wounds. */
const fielded = ({ team, health }: March): TeamSpec => ({
  ...team,
  units: team.units
    .map((unit, index) => ({ ...unit, startingHealth: health[index]! }))
    .filter((unit) => unit.startingHealth > 0),
});

/** `enemy` is a march, or the team of the site `defenderId`. */
export function startFight(
  world: World,
  attacker: March,
  fields: Pick<Fight, 'tile' | 'against' | 'defenderId'>,
  enemy: March | TeamSpec,
): void {
  const battleId = world.environment.newBattleId();
  const { id: fightId } = world.add<Fight>({ kind: 'fight', battleId, attackerId: attacker.id, ...fields });
  const engage = (march: March) =>
    fielded(world.update(bankProgress(world, march), { state: State.fighting, resume: workOf(march), fightId }));
  world.emit({
    type: 'fight',
    battleId,
    guildId: attacker.guildId,
    enemyGuildId: 'kind' in enemy ? enemy.guildId : undefined,
    site: 'kind' in enemy ? undefined : (world.table.rows.get(fields.defenderId) as Site),
    teams: [engage(attacker), 'kind' in enemy ? engage(enemy) : enemy],
  });
}

/** Takes a march out of a contest, and back to what it was doing. */
function release(world: World, march: March): void {
  const state = workOf(march);
  const free = { state, resume: undefined, contest: undefined };
  if (!isMoving(state)) world.update(march, { ...free, dueAt: march.dueAt ?? world.now });
  else if (march.wants) world.update(march, free);
  else if (march.path.length > 1) world.update(march, { ...free, departAt: world.now });
  else world.update(march, { ...free, state: State.arrived, dueAt: world.now });
}

/** A defender that every enemy must fight, unlike the home army or a march under a shield. */
const firstInDefence = (world: World, tile: Tile) =>
  world.table.crowdAt(tile).defenders.find(
    () => true,
    (march) => workOf(march) !== State.idle && !isSheltered(world, march, tile),
  );

/**
 * Attackers with nobody left to fight become the defence, one by one, so that rivals among them fight next. Gives
 * whether any did.
 */
function promote(world: World, tile: Tile): boolean {
  const crowd = world.table.crowdAt(tile);
  let hasPromoted = false;
  function consider(attacker: March): void {
    if (hasOpponent(world, attacker, tile)) return;
    hasPromoted = true;
    if (isMoving(workOf(attacker))) enlist(world, attacker, tile, 'defend');
    else release(world, attacker);
  }
  let defender = firstInDefence(world, tile);
  for (const attacker of crowd.attackList()) {
    if (defender) break;
    consider(attacker);
    defender = firstInDefence(world, tile);
  }
  if (!defender) return hasPromoted;
  // Everyone but that defender's own side and its friends still has it to fight.
  const friends = world.table.diplomacy.get(defender.allianceId ?? '')?.friends ?? [];
  const unopposed = [...new Set([sideOf(defender), ...friends])].flatMap((side) => crowd.freeAttackers.of(side));
  for (const attacker of unopposed.sort((a, b) => a.contest!.at - b.contest!.at)) consider(attacker);
  return hasPromoted;
}

/** One tick of a contested tile. Gives whether it has more fights to start than it may. */
export function resolveContest(world: World, tile: Tile): boolean {
  const hasPromoted = promote(world, tile);
  if (world.table.crowdAt(tile).attackers.isEmpty) {
    for (const held of world.all(world.table.contesting.get(tile), 'march')) {
      if (held.fightId === undefined) release(world, held);
    }
  }
  if (hasPromoted) alertGarrisons(world, tile);
  const crowd = world.table.crowdAt(tile);
  pin(world, tile, (passer) => !!crowd.attackers.find(hostileTo(world, passer)));

  let started = 0;
  for (const attacker of crowd.attackList()) {
    if (crowd.defenceList().next().done) return false;
    for (const defender of crowd.defenceList()) {
      if (!opposes(world, attacker, defender, tile)) continue;
      if (started++ === world.settings.fightsPerTick) return true;
      startFight(world, attacker, { tile, against: 'march', defenderId: defender.id }, defender);
      break;
    }
  }
  return false;
}
