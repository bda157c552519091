import type { Clock } from './lifecycle/clock.js';
import { teamOf, type Unit } from './core/unit.js';
import type { BattleInput } from './input.js';
import type { LoggedUnit, PackedLog, Winner } from './log/events.js';
import { hashBattle } from './log/hash.js';
import { reportOf, type UnitReport } from './report.js';
import { RealtimeBattle } from './realtime/clock.js';
import type { Rules } from './compile/rules.js';
import { playAiTurn } from './tactics/ai.js';
import { TacticsBattle } from './tactics/clock.js';
import { ENGINE_VERSION } from './version.js';

export function loggedUnit(unit: Unit): LoggedUnit {
  const team = teamOf(unit, unit.team);
  const { id, object } = unit.relic;
  if (unit.isGuildmaster) return { team, guildmasterId: id };
  if (object) return { team, relicId: id, object: true };
  const logged: LoggedUnit = { team, relicId: id };
  if (unit.vesselId) logged.vesselId = unit.vesselId;
  if (unit.summoner) logged.summoner = unit.summoner.index;
  if (unit.wave > 0) logged.wave = unit.wave;
  return logged;
}

const shareOfHealth = ({ alive, health, maxHealth }: Unit) =>
  alive ? Math.ceil((health / maxHealth) * 1000) / 1000 : 0;

export class BattleResult {
  readonly ticks: number;
  readonly hash: string;
  /** The sum over all ticks of the units then alive. */
  readonly unitTicks: number;
  readonly log: PackedLog;
  /** The share of max health left to each unit of the input, team a's first. */
  readonly health: number[];
  /** Each team's `spellRecharge` for its next battle. */
  readonly spellRecharge: [Record<string, number>, Record<string, number>];

  constructor(
    { battle, input, unitTicks, guildmasters, stage }: Clock,
    readonly winner: Winner,
  ) {
    const units = battle.units.map(loggedUnit);
    const header = Object.assign(stage, { engineVersion: ENGINE_VERSION, winner, ticks: battle.now, units });
    this.ticks = battle.now;
    this.log = { header, names: battle.log.names, words: battle.log.words };
    this.hash = hashBattle(this.log, battle.units);
    this.unitTicks = unitTicks;
    this.health = battle.units.slice(0, input.teams[0].units.length + input.teams[1].units.length).map(shareOfHealth);
    this.spellRecharge = [guildmasters[0]?.spellRecharge ?? {}, guildmasters[1]?.spellRecharge ?? {}];
  }

  /** Worked out from the log each time that it is read. */
  get report(): UnitReport[] {
    return reportOf(this.log);
  }
}

/** Plays a battle to its end, with the AI on both sides. */
export function fightToEnd(rules: Rules, input: BattleInput, seed: string): Clock {
  if (input.clock === 'tactics') {
    const clock = new TacticsBattle(rules, input, seed);
    while (clock.winner === undefined) playAiTurn(clock);
    return clock;
  }
  const clock = new RealtimeBattle(rules, input, seed);
  while (clock.winner === undefined) clock.step();
  return clock;
}

/** Fights a battle. The same rules, input and seed always give the same result. */
export function runBattle(rules: Rules, input: BattleInput, seed: string): BattleResult {
  const clock = fightToEnd(rules, input, seed);
  return new BattleResult(clock, clock.winner!);
}
