import type { Router } from '#actors';
import { wakeBattle } from '#battles';
import type { PushBus } from '#platform';
import { now } from '#platform';
import type { LiveState } from './load.js';
import type { Match } from './match.js';

/** A real-time battle is pushed in steps of this length. */
const FRAME_MS = 100;

interface Pushed {
  a: number;
  b: number;
  turn: number;
}

/**
 * After each commit of a live battle, pushes its new events, wakes waiting reads, and sets the timer for its next turn.
 */
export class Broadcaster {
  private readonly pushed = new WeakMap<Match, Pushed>();
  private readonly alarms = new Map<string, { at: number; timer: NodeJS.Timeout }>();

  constructor(
    private readonly router: Router,
    private readonly bus: PushBus,
    private readonly changed: (id: string) => void,
  ) {}

  /**
   * Call before the match changes. It notes the cursors, so that a rebuilt match does not push its old events again.
   */
  watch(match: Match): void {
    if (!this.pushed.has(match))
      this.pushed.set(match, { a: match.cursor('a'), b: match.cursor('b'), turn: match.sim.turn });
  }

  /** How many events of a side have been committed and pushed. */
  cursor(match: Match, side: 'a' | 'b'): number {
    return this.pushed.get(match)?.[side] ?? Infinity;
  }

  publish(id: string, { match, players, over }: LiveState): void {
    const pushed = match && this.pushed.get(match);
    if (match && pushed) {
      for (const side of ['a', 'b'] as const) {
        const guildId = players[side];
        if (!guildId || (match.cursor(side) === pushed[side] && match.sim.turn === pushed.turn)) continue;
        const data = match.update(side, pushed[side]);
        pushed[side] = data.cursor;
        this.bus.notify([guildId], { event: 'live.update', data });
        this.changed(id);
      }
      pushed.turn = match.sim.turn;
    }
    this.setAlarm(id, match && !over ? Math.max(match.dueAt, now() + FRAME_MS) : undefined);
  }

  stop(): void {
    for (const id of this.alarms.keys()) this.setAlarm(id, undefined);
  }

  private setAlarm(id: string, at: number | undefined): void {
    const alarm = this.alarms.get(id);
    if (alarm && at !== undefined && alarm.at <= at) return;
    clearTimeout(alarm?.timer);
    this.alarms.delete(id);
    if (at === undefined) return;
    const ring = () => {
      this.alarms.delete(id);
      wakeBattle(this.router, id);
    };
    this.alarms.set(id, { at, timer: setTimeout(ring, at - now()).unref() });
  }
}
