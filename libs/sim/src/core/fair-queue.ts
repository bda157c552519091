/** 0 is team a, and 1 is team b. */
export type Side = 0 | 1;
export type Job = () => void;

export const SIDES = [0, 1] as const;
export const opposite = (side: Side) => (side ^ 1) as Side;

/** The answers to triggers that have led to some work, the latest first. */
export interface Causes {
  readonly reaction: object;
  readonly earlier: Causes | undefined;
}

/** What a job inherits from the one that queued it. */
interface Origin {
  acting: Side;
  causes: Causes | undefined;
}

class Lane {
  readonly jobs: Job[] = [];
  readonly causes: (Causes | undefined)[] = [];
  size = 0;
}

const newLanes = () => [new Lane(), new Lane(), new Lane(), new Lane()];

/**
 * A first-in, first-out queue that favours neither side. Each side gets the jobs that it sent itself, and then those
 * that the other side sent, so the order that it sees does not depend on which side ran first.
 */
export class FairQueue {
  size = 0;
  private lanes = newLanes();
  private spare = newLanes();

  push(from: Origin, to: Side, job: Job): void {
    const lane = this.lanes[((from.acting ^ to) << 1) | to]!;
    lane.causes[lane.size] = from.causes;
    lane.jobs[lane.size++] = job;
    this.size++;
  }

  /** Runs one wave: the jobs queued so far. Those that they queue wait for the next. */
  drain(turn: Origin): void {
    const { lanes } = this;
    this.lanes = this.spare;
    this.spare = lanes;
    this.size = 0;
    for (let index = 0; index < 4; index++) {
      const lane = lanes[index]!;
      turn.acting = (index & 1) as Side;
      for (let place = 0; place < lane.size; place++) {
        turn.causes = lane.causes[place];
        lane.jobs[place]!();
      }
      lane.size = 0;
    }
    turn.causes = undefined;
  }
}
