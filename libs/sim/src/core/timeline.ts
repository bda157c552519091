import type { Battle } from './battle.js';
import type { Task } from './task.js';
import { NEVER } from './time.js';

/** One side's jobs that wait for a later tick, such as projectiles in flight. */
export class Timeline {
  /** The tick of the next job. */
  nextAt = NEVER;
  /** They are in order of their ticks, and those of one tick in the order in which they came. */
  private first: Task | undefined = undefined;

  add(tick: number, task: Task): void {
    task.tick = tick;
    let before = this.first;
    if (!before || tick < before.tick) {
      task.next = before;
      this.first = task;
      this.nextAt = tick;
      return;
    }
    while (before.next && before.next.tick <= tick) before = before.next;
    task.next = before.next;
    before.next = task;
  }

  /** A job may add another for the same tick. */
  runDue(battle: Battle): void {
    while (this.nextAt <= battle.now) {
      const task = this.first!;
      this.first = task.next;
      this.nextAt = task.next ? task.next.tick : NEVER;
      task.run(battle);
    }
    battle.causes = undefined;
  }
}
