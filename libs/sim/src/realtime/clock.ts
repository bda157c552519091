import type { BattleCommand } from '#content';
import { Guildmaster } from '../abilities/guildmaster.js';
import { Battle } from '../core/battle.js';
import { judgeDeaths } from '../core/deaths.js';
import { muster, SIDES } from '../core/muster.js';
import { regenerate } from '../core/pools.js';
import { TICKS_PER_SECOND, toTicks } from '../core/time.js';
import type { BattleInput, FrozenUnit } from '../input.js';
import { EventCode, type Winner } from '../log/events.js';
import { compileProfile, type Profile } from '../rules/profiles.js';
import type { Rules } from '../rules/rules.js';
import { decide } from './decide.js';
import { Fighter, STRIDE_TICKS } from './fighter.js';
import { move, tracePath } from './movement.js';
import { separate } from './separation.js';

/** How often a guildmaster looks at its spells' conditions. It divides a second. */
const SPELL_CHECK_TICKS = 15;

function chosenProfile(rules: Rules, { ai, aiProfileId, relicId }: FrozenUnit): Profile | undefined {
  if (ai) return compileProfile(rules, relicId, ai);
  return aiProfileId === undefined ? undefined : rules.aiProfiles.get(aiProfileId);
}

/** The real-time clock: it drives a battle one tick at a time. */
export class RealtimeBattle {
  readonly battle: Battle;
  readonly guildmasters: (Guildmaster | undefined)[];
  winner: Winner | undefined = undefined;
  /** The sum over all ticks of the units then alive. */
  unitTicks = 0;
  /** The living, team a first. */
  private fighters: Fighter[];
  /** The same, in the order that separation keeps. */
  private bodies: Fighter[];
  /** Commands still to come, the next one last. */
  private readonly commands: BattleCommand[];
  private readonly overtimeTick: number;
  private readonly drawTick: number;

  constructor(rules: Rules, input: BattleInput, seed: string) {
    const battle = (this.battle = new Battle(rules, seed));
    muster(battle, input);
    const specs = input.teams.flatMap((team) => team.units);
    this.fighters = battle.units.map((unit) => new Fighter(unit, chosenProfile(rules, specs[unit.index]!)));
    this.bodies = this.fighters.slice();
    this.guildmasters = SIDES.map((side) => {
      const { guildmasterId } = input.teams[side];
      return guildmasterId === undefined ? undefined : new Guildmaster(battle, side, guildmasterId, input.teams[side]);
    });
    this.commands = input.commands.toReversed();
    this.overtimeTick = toTicks(rules.settings.overtimeSeconds);
    this.drawTick = toTicks(rules.settings.drawSeconds);
    this.judge();
  }

  /** Queues a command, after any that are there for the same tick. One for a past tick runs in the next. */
  command(command: BattleCommand): void {
    this.commands.splice(this.commands.findLastIndex(({ tick }) => tick > command.tick) + 1, 0, command);
  }

  /** Everyone decides from the same state; results apply; blows land; bodies move; deaths are judged. */
  step(): void {
    const { battle, fighters } = this;
    battle.advance();
    const isStride = battle.now % STRIDE_TICKS === 0;
    if (battle.now >= this.overtimeTick) this.raiseDamage();
    this.unitTicks += fighters.length;

    for (let index = 0; index < fighters.length; index++) {
      const fighter = fighters[index]!;
      battle.acting = fighter.unit.side;
      decide(battle, fighter);
    }
    if (this.commands.length > 0) this.obeyCommands();
    if (battle.now % SPELL_CHECK_TICKS === 0) this.upkeep();
    battle.settle();
    battle.landDue();

    for (let index = 0; index < fighters.length; index++) move(battle, fighters[index]!);
    if (isStride) {
      if (battle.stirred) separate(battle, this.bodies);
      for (let index = 0; index < fighters.length; index++) tracePath(battle, fighters[index]!);
    }
    this.judge();
  }

  private raiseDamage(): void {
    const { battle } = this;
    const seconds = (battle.now - this.overtimeTick) / TICKS_PER_SECOND;
    if (seconds === 0) battle.log.write(EventCode.overtime);
    battle.damageScale = 1 + seconds * battle.rules.settings.overtimeDamagePerSecond;
  }

  private obeyCommands(): void {
    const { battle, commands } = this;
    while (commands.length > 0 && commands.at(-1)!.tick <= battle.now) {
      const { team, abilityId, target } = commands.pop()!;
      battle.acting = team === 'a' ? 0 : 1;
      this.guildmasters[battle.acting]?.command(abilityId, target);
    }
  }

  private upkeep(): void {
    const { battle } = this;
    for (const guildmaster of this.guildmasters) {
      if (!guildmaster) continue;
      battle.acting = guildmaster.unit.side;
      guildmaster.castOnConditions();
    }
    if (battle.now % TICKS_PER_SECOND !== 0) return;
    for (const { unit } of this.fighters) {
      battle.acting = unit.side;
      regenerate(battle, unit);
    }
  }

  private judge(): void {
    const { battle } = this;
    judgeDeaths(battle);
    const a = battle.living[0].length;
    const b = battle.living[1].length;
    if (a + b < this.fighters.length) {
      this.fighters = this.fighters.filter(({ unit }) => unit.alive);
      this.bodies = this.bodies.filter(({ unit }) => unit.alive);
    }
    if (a === 0 || b === 0) this.winner = a > 0 ? 'a' : b > 0 ? 'b' : 'draw';
    else if (battle.now >= this.drawTick) this.winner = 'draw';
  }
}
