import type { TeamSpec } from '#content';
import type { Tile } from '../../tiles.js';
import type { Fight, March, Site } from '../rows.js';
import { isMoving, State } from '../states.js';
import type { World } from '../world.js';
import { alertGarrisons, attackList, defenceList, enlist, opposes, pin } from './collisions.js';
import { bankProgress, workOf } from './troops.js';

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

/** Attackers with nobody left to fight become the defence, one by one, so that rivals among them fight next. */
function promote(world: World, tile: Tile): void {
  const defenders = defenceList(world, tile);
  for (const attacker of attackList(world, tile)) {
    if (attacker.fightId !== undefined || defenders.some((other) => opposes(world, attacker, other, tile))) continue;
    if (isMoving(workOf(attacker))) enlist(world, attacker, tile, 'defend');
    else release(world, attacker);
    if (world.table.placeOf(attacker) === tile) defenders.push(world.find(attacker.id, 'march')!);
  }
}

/** One tick of a contested tile. Gives whether it has more fights to start than it may. */
export function resolveContest(world: World, tile: Tile): boolean {
  const before = attackList(world, tile).length;
  promote(world, tile);
  const attackers = attackList(world, tile);
  if (attackers.length === 0) {
    for (const held of world.all(world.table.contesting.get(tile), 'march')) {
      if (held.fightId === undefined) release(world, held);
    }
  }
  if (attackers.length < before) alertGarrisons(world, tile);
  pin(world, attackers, tile);

  const free = defenceList(world, tile).filter(({ fightId }) => fightId === undefined);
  let started = 0;
  for (const attacker of attackers.filter(({ fightId }) => fightId === undefined)) {
    const index = free.findIndex((defender) => opposes(world, attacker, defender, tile));
    if (index < 0) continue;
    if (started++ === world.settings.fightsPerTick) return true;
    const [defender] = free.splice(index, 1) as [March];
    startFight(world, attacker, { tile, against: 'march', defenderId: defender.id }, defender);
  }
  return false;
}
