import { sideOf, SIDES, type Side } from '../core/fair-queue.js';
import { BattleError } from '../errors.js';
import type { BattleInput } from '../input.js';
import { unpackEvents } from '../log/codec.js';
import { TEAMS, type LiveEvent, type TeamName, type Winner } from '../log/events.js';
import { RealtimeBattle } from '../realtime/clock.js';
import type { Rules } from '../compile/rules.js';
import { BattleResult } from '../run.js';
import { playAiTurn } from '../tactics/ai.js';
import { TacticsBattle } from '../tactics/clock.js';
import { endsTurn, refuse, type LegalAction, type LiveCommand } from './commands.js';
import { legalCasts, legalOrders } from './legal.js';
import { isOrdered, validateRealtimeCommand, validateTurnCommand } from './validate.js';
import { viewSurfaces, viewUnit, type LiveView } from './view.js';
import { FogOfWar } from './fog-of-war.js';

/** For each unit of a side and its guildmaster, in one turn. A free ability could otherwise fill the log. */
const COMMANDS_PER_UNIT = 50;

const plain = (type: LegalAction['type']): LegalAction => ({ type, costs: {}, targets: [], cells: [] });

/** A battle that players steer. It is a function of its input, its seed and the calls that change it. */
export class LiveBattle {
  /** Rises with each accepted command and each turn of the AI. */
  turn = 0;
  private readonly driver: RealtimeBattle | TacticsBattle;
  private readonly fogs: FogOfWar[];
  private wordsSeen = 0;
  private commandsThisTurn = 0;

  constructor(rules: Rules, input: BattleInput, seed: string) {
    this.driver = new (input.clock === 'tactics' ? TacticsBattle : RealtimeBattle)(rules, input, seed);
    this.fogs = SIDES.map((side) => new FogOfWar(this.driver, side));
    if (this.tactics) this.tactics.onResolved = () => this.publish();
    this.publish();
  }

  get clock(): BattleInput['clock'] {
    return this.tactics ? 'tactics' : 'realtime';
  }

  /** Undefined while it runs. */
  get winner(): Winner | undefined {
    return this.driver.winner;
  }

  get now(): number {
    return this.driver.battle.now;
  }

  /** Undefined in real time, and once the battle is over. */
  get activeSide(): TeamName | undefined {
    return this.tactics && !this.winner ? TEAMS[this.tactics.active] : undefined;
  }

  legalActions(team: TeamName): LegalAction[] {
    const { driver } = this;
    const { battle } = driver;
    const side = sideOf(team);
    if (this.winner) return [];
    if (this.tactics && this.activeSide !== team) return [plain('surrender')];
    if (this.tactics && this.isOutOfCommands(side)) return [plain('end_turn'), plain('surrender')];
    return battle.probe(() => {
      const caster = driver.guildmasters[side]?.unit;
      const spells = caster ? legalCasts(battle, caster) : [];
      if (driver instanceof RealtimeBattle) {
        return [...spells.filter(({ abilityId }) => !isOrdered(driver, side, abilityId!)), plain('surrender')];
      }
      const orders = battle.living[side].flatMap((unit) => legalOrders(battle, unit));
      return [...orders, ...spells, plain('end_turn'), plain('surrender')];
    });
  }

  /** A refusal is a `BattleError` with a `check`, and changes nothing. After one without, the battle cannot go on. */
  apply(team: TeamName, command: LiveCommand): void {
    const { driver } = this;
    const side = sideOf(team);
    if (this.winner) refuse('over');
    if (command.type === 'surrender') {
      driver.surrender(side);
    } else {
      if (command.turn !== undefined && command.turn !== this.turn) refuse('stale');
      const execute = driver.battle.probe(() =>
        driver instanceof TacticsBattle
          ? validateTurnCommand(driver, side, command)
          : validateRealtimeCommand(driver, side, command),
      );
      const isEnd = endsTurn(command);
      if (this.tactics && !isEnd && this.isOutOfCommands(side)) refuse('too_many_commands');
      this.commandsThisTurn = isEnd ? 0 : this.commandsThisTurn + 1;
      execute();
    }
    this.turn++;
    this.publish();
  }

  /** Tactics: plays what is left of the active side's turn, and ends it. */
  playAiTurn(): void {
    if (this.winner) refuse('over');
    playAiTurn(this.tactics ?? refuse('clock'));
    this.commandsThisTurn = 0;
    this.turn++;
    this.publish();
  }

  /** Real time: runs one tick. */
  step(): void {
    if (this.winner) refuse('over');
    if (this.driver instanceof TacticsBattle) refuse('clock');
    this.driver.step();
    this.publish();
  }

  /** The present, as a side may see it. Objects that are gone are left out. */
  view(team: TeamName): LiveView {
    const { driver, now, turn, winner, activeSide, tactics } = this;
    const side = sideOf(team);
    const fog = this.fogs[side]!;
    const units = driver.battle.units.filter((unit) => fog.sees(unit) && (unit.alive || !unit.relic.object));
    return {
      ...driver.stage,
      side: team,
      now,
      turn,
      ...(tactics && { round: tactics.round }),
      ...(activeSide && { activeSide }),
      ...(winner && { winner }),
      cursor: fog.events.length,
      units: units.map((unit) => viewUnit(driver, side, unit)),
      surfaces: viewSurfaces(driver),
    };
  }

  /** What a side has seen since a cursor, which begins at 0. The same calls give the same cursors in any process. */
  eventsSince(team: TeamName, cursor = 0): { events: LiveEvent[]; cursor: number } {
    const { events } = this.fogs[sideOf(team)]!;
    return { events: events.slice(Math.max(0, cursor)), cursor: events.length };
  }

  result(): BattleResult {
    if (!this.winner) throw new BattleError('The battle is not over.');
    return new BattleResult(this.driver, this.winner);
  }

  private get tactics(): TacticsBattle | undefined {
    return this.driver instanceof TacticsBattle ? this.driver : undefined;
  }

  private isOutOfCommands(side: Side): boolean {
    return this.commandsThisTurn >= COMMANDS_PER_UNIT * (this.driver.battle.teams[side].members.length + 1);
  }

  private publish(): void {
    const { names, words } = this.driver.battle.log;
    if (words.length === this.wordsSeen) return;
    const events = unpackEvents({ names, words }, this.wordsSeen);
    this.wordsSeen = words.length;
    for (const fog of this.fogs) fog.observe(events);
  }
}

export const openLive = (rules: Rules, input: BattleInput, seed: string): LiveBattle =>
  new LiveBattle(rules, input, seed);
