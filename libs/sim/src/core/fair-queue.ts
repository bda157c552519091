import type { TeamName } from '../log/events.js';
import type { Battle } from './battle.js';
import type { Task } from './task.js';

/** 0 is team a, and 1 is team b. */
export type Side = 0 | 1;

export const SIDES = [0, 1] as const;
export const sideOf = (team: TeamName): Side => (team === 'a' ? 0 : 1);
export const opposite = (side: Side) => (side ^ 1) as Side;

class Lane {
  private first: Task | undefined = undefined;
  private last: Task | undefined = undefined;

  add(task: Task): void {
    if (this.first) this.last!.next = task;
    else this.first = task;
    this.last = task;
  }

  /** Empties it, and gives the first of its tasks. */
  take(): Task | undefined {
    const { first } = this;
    this.first = undefined;
    return first;
  }
}

function runAll(battle: Battle, side: Side, first: Task): void {
  battle.acting = side;
  for (let task: Task | undefined = first; task; task = task.next) task.run(battle);
}

/**
 * A first-in, first-out queue that favours neither side. Each side gets the jobs that it sent itself, and then those
 * that the other side sent, so the order that it sees does not depend on which side ran first.
 */
export class FairQueue {
  size = 0;
  private readonly lanes = [new Lane(), new Lane(), new Lane(), new Lane()] as const;

  push(from: Side, to: Side, task: Task): void {
    this.lanes[((from ^ to) << 1) | to]!.add(task);
    this.size++;
  }

  /** Runs one wave: the jobs queued so far. Those that they queue wait for the next. */
  drain(battle: Battle): void {
    const { lanes } = this;
    const aToA = lanes[0].take();
    const bToB = lanes[1].take();
    const bToA = lanes[2].take();
    const aToB = lanes[3].take();
    this.size = 0;
    if (aToA) runAll(battle, 0, aToA);
    if (bToB) runAll(battle, 1, bToB);
    if (bToA) runAll(battle, 0, bToA);
    if (aToB) runAll(battle, 1, aToB);
    // Later work must not depend on which lanes were empty.
    battle.acting = 1;
    battle.causes = undefined;
  }
}
