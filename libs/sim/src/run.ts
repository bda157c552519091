import { TICKS_PER_SECOND } from './core/time.js';
import type { BattleInput } from './input.js';
import type { LoggedUnit, PackedLog, TeamName, Winner } from './log/events.js';
import { hashBattle } from './log/hash.js';
import { reportOf, type UnitReport } from './log/report.js';
import { RealtimeBattle } from './realtime/clock.js';
import type { Rules } from './rules/rules.js';
import { ENGINE_VERSION } from './version.js';

export interface BattleResult {
  winner: Winner;
  ticks: number;
  hash: string;
  /** The sum over all ticks of the units then alive. */
  unitTicks: number;
  log: PackedLog;
  /** Worked out from the log each time that it is read. */
  readonly report: UnitReport[];
  /** Each team's `spellRecharge` for its next battle. */
  spellRecharge: [Record<string, number>, Record<string, number>];
}

function castOf({ teams }: BattleInput): LoggedUnit[] {
  const units: LoggedUnit[] = [];
  const leaders: LoggedUnit[] = [];
  teams.forEach(({ guildmasterId, units: specs }, side) => {
    const team: TeamName = side === 0 ? 'a' : 'b';
    for (const { relicId, vesselId } of specs) units.push(vesselId ? { team, relicId, vesselId } : { team, relicId });
    if (guildmasterId !== undefined) leaders.push({ team, guildmasterId });
  });
  return units.concat(leaders);
}

/** Fights a battle to its end. The same rules, input and seed always give the same result. */
export function runBattle(rules: Rules, input: BattleInput, seed: string): BattleResult {
  const clock = new RealtimeBattle(rules, input, seed);
  while (clock.winner === undefined) clock.step();

  const { battle, winner, unitTicks, guildmasters } = clock;
  const header = {
    engineVersion: ENGINE_VERSION,
    ticksPerSecond: TICKS_PER_SECOND,
    arena: { width: rules.settings.arenaWidth, height: rules.settings.arenaHeight },
    winner,
    ticks: battle.now,
    units: castOf(input),
  };
  const log = { header, names: battle.log.names, words: battle.log.words };
  return {
    winner,
    ticks: battle.now,
    hash: hashBattle(log, battle.units),
    unitTicks,
    log,
    spellRecharge: [guildmasters[0]?.spellRecharge ?? {}, guildmasters[1]?.spellRecharge ?? {}],
    get report() {
      return reportOf(log);
    },
  };
}
