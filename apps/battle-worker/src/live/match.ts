import type { LiveUpdate } from '#protocol';
import { Problem } from '#protocol/wire';
import { BattleError, endsTurn, type LiveBattle, type LiveCommand, type TeamName, TICKS_PER_SECOND } from '#sim';

/** A side surrenders when this many of its turns in a row time out. */
const MISSES = 3;

/** One stored command of a live battle. */
export interface Entry {
  readonly tick: number;
  readonly side: TeamName;
  /** Null if the side's time ran out. */
  readonly command: LiveCommand | null;
  readonly at: number;
}

export interface MatchSetup {
  readonly a: string;
  /** Null if the AI plays side b. */
  readonly b: string | null;
  readonly startedAt: number;
  readonly turnMs: number;
}

/** A live battle with its players and its timer. It follows from its entries alone, so any worker can rebuild it. */
export class Match {
  entries = 0;
  private deadline: number;
  private readonly misses = { a: 0, b: 0 };

  constructor(
    readonly id: string,
    readonly sim: LiveBattle,
    private readonly setup: MatchSetup,
  ) {
    this.deadline = setup.startedAt + setup.turnMs;
    this.letAiPlay();
  }

  /** The time of the next tick, or in a turn-based battle the end of the turn. */
  get dueAt(): number {
    const { sim, setup } = this;
    return sim.clock === 'tactics' ? this.deadline : setup.startedAt + ((sim.now + 1) * 1000) / TICKS_PER_SECOND;
  }

  /** Advances a real-time battle to the server's clock, which runs whether or not a player is connected. */
  catchUp(now: number): void {
    this.runTo(Math.floor(((now - this.setup.startedAt) * TICKS_PER_SECOND) / 1000));
  }

  /** Returns a timeout entry if the active side's time has run out. */
  overdue(now: number): Entry | undefined {
    const side = this.sim.activeSide;
    return side && now >= this.deadline ? { tick: this.sim.now, side, command: null, at: now } : undefined;
  }

  /** Throws a `Problem`, having changed nothing, if the command is not legal. */
  apply({ tick, side, command, at }: Entry): void {
    this.runTo(tick);
    const misses = command ? 0 : this.misses[side] + 1;
    const order = command ?? { type: misses < MISSES ? 'end_turn' : 'surrender' };
    try {
      this.sim.apply(side, order);
    } catch (error) {
      if (!(error instanceof BattleError) || !error.check) throw error;
      throw new Problem('illegal_command', error.message, undefined, { check: error.check });
    }
    this.entries++;
    this.misses[side] = misses;
    if (endsTurn(order) || this.sim.activeSide !== side) this.deadline = at + this.setup.turnMs;
    this.letAiPlay();
  }

  cursor(side: TeamName): number {
    return this.sim.eventsSince(side, Infinity).cursor;
  }

  update(side: TeamName, from: number): LiveUpdate {
    const { now, turn, activeSide = null, winner = null } = this.sim;
    const { events, cursor } = this.sim.eventsSince(side, from);
    const deadline = activeSide && new Date(this.deadline).toISOString();
    return { id: this.id, now, turn, activeSide, deadline, winner, from: cursor - events.length, cursor, events };
  }

  private runTo(tick: number): void {
    const { sim } = this;
    while (sim.clock === 'realtime' && sim.now < tick && !sim.winner) sim.step();
  }

  private letAiPlay(): void {
    while (this.setup.b === null && this.sim.activeSide === 'b') this.sim.playAiTurn();
  }
}
