import { updateContinuousEffects } from '../effects/continuous.js';
import type { BattleInput, FrozenTeam } from '../input.js';
import { EventCode, TEAMS } from '../log/events.js';
import { traitsReached } from '../rules/traits.js';
import { addUnit, spawn } from './arrivals.js';
import type { Battle } from '../core/battle.js';
import { SIDES, type Side } from '../core/fair-queue.js';

function deployTeam(battle: Battle, side: Side, { units, artifactIds, guildmasterId }: FrozenTeam): void {
  const { rules, log, space } = battle;
  const team = battle.teams[side];
  const leader = guildmasterId === undefined ? [] : [rules.guildmasters.get(guildmasterId).kit];
  team.kits = [...artifactIds.map((id) => rules.artifacts.get(id)), ...leader];
  team.traits = traitsReached(rules, units);
  for (const { id, count } of team.traits) log.write(EventCode.trait, log.name(TEAMS[side]), log.name(id), count);
  battle.acting = side;
  for (const spec of units) addUnit(battle, side, spec, space.startOf(side, spec));
}

/** Builds both teams at tick 0, and lets them answer the start of the battle. */
export function deploy(battle: Battle, { teams }: Pick<BattleInput, 'teams'>): void {
  battle.log.reserve(teams[0].units.length + teams[1].units.length);
  for (const side of SIDES) deployTeam(battle, side, teams[side]);
  const units = battle.units.slice();
  // What a passive summons or places at once is a latecomer.
  battle.hasStarted = true;
  battle.settle();
  updateContinuousEffects(battle);
  for (const unit of units) {
    battle.acting = unit.side;
    spawn(battle, unit);
  }
  battle.settle();
}
