import { canFight, type Fight, type March, type Monster, type ResourceNode } from './rows.js';
import { beatDefence } from './sieges/assault.js';
import { State } from './states.js';
import type { World } from './world.js';
import { recruit } from './marches/resting.js';
import { beatTileGuard, seizeCargo } from './marches/spoils.js';
import { goBack } from './marches/travel.js';
import { bankProgress, standing } from './marches/troops.js';

export interface Outcome {
  /** A battle that could not be fought is `void`, and counts as a draw without wounds. */
  readonly winner: 'a' | 'b' | 'draw' | 'void';
  /** The share of health left to each unit that took the field: team a's, then team b's. */
  readonly health: readonly number[];
}

function wound(world: World, march: March, left: readonly number[]): March {
  let next = 0;
  const health = march.health.map((before) => (before > 0 ? (left[next++] ?? before) : 0));
  // The load is computed before the wounds are applied, since fallen vessels carry nothing.
  const rested =
    march.resume === State.recruiting ? world.update(march, { since: world.now, dueAt: undefined }) : march;
  return world.update(bankProgress(world, rested), { health });
}

function rejoin(world: World, march: March): March {
  const { contest, resume, dismissed } = march;
  if (contest)
    return world.update(march, { state: State.waiting, fightId: undefined, contest: { ...contest, at: world.now } });
  const free = world.update(march, { state: resume, resume: undefined, fightId: undefined });
  if (dismissed) return free;
  if (resume === State.recruiting) recruit(world, free);
  return resume === State.garrisoning ? world.update(free, { dueAt: world.now }) : free;
}

function report(world: World, fight: Fight, { winner }: Outcome, side: 'a' | 'b', march: March, enemy?: March): void {
  const outcome = winner === 'draw' || winner === 'void' ? winner : winner === side ? 'won' : 'lost';
  const { battleId, tile, against } = fight;
  const { guildId, id: marchId, health } = march;
  world.emit({
    type: 'report',
    report: { battleId, guildId, marchId, tile, side, against, enemyGuildId: enemy?.guildId, outcome, health },
  });
}

function settleDuel(world: World, attacker: March, defender: March, { winner }: Outcome): void {
  let [victor, loser] = winner === 'a' ? [attacker, defender] : [defender, attacker];
  if (winner === 'a' || winner === 'b') [victor, loser] = seizeCargo(world, victor, loser);
  goBack(world, loser, 'retreat');
  if (canFight(victor)) rejoin(world, victor);
  else goBack(world, victor, 'retreat');
}

/** Gives false, and does nothing, if the battle has settled before. */
export function settleFight(world: World, battleId: string, outcome: Outcome): boolean {
  const fight = world.table.fights.get(battleId);
  if (!fight) return false;
  world.remove(fight);
  const fresh = world.find(fight.attackerId, 'march')!;
  const attacker = wound(world, fresh, outcome.health.slice(0, standing(fresh)));
  const enemy = world.find(fight.defenderId, 'march');
  report(world, fight, outcome, 'a', attacker, enemy);
  if (enemy) {
    const defender = wound(world, enemy, outcome.health.slice(standing(fresh)));
    report(world, fight, outcome, 'b', defender, attacker);
    const isRaid = attacker.order?.siteId === world.homeOf(defender).id && outcome.winner === 'a';
    settleDuel(world, isRaid ? world.update(attacker, { raidBattleId: battleId }) : attacker, defender, outcome);
  } else if (outcome.winner !== 'a' || !canFight(attacker)) {
    goBack(world, attacker, 'retreat');
  } else if (fight.against === 'tile_guard') {
    beatTileGuard(world, rejoin(world, attacker), world.row(fight.defenderId) as ResourceNode | Monster);
  } else {
    beatDefence(world, rejoin(world, attacker), fight.against === 'garrison');
  }
  return true;
}
