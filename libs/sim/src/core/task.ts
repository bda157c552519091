import type { Battle } from './battle.js';

/** Work for later. The busiest jobs are plain functions with an argument, which is cheaper than making a closure. */
export type Job<Argument = undefined> = (battle: Battle, argument: Argument) => unknown;

/** The answers to triggers that have led to some work, the latest first. */
export interface Causes {
  readonly reaction: object;
  readonly earlier: Causes | undefined;
}

/** A job that waits in a linked list. */
export class Task {
  next: Task | undefined = undefined;
  /** When it is due, if it waits in a `Timeline`. */
  tick = 0;

  constructor(
    private readonly job: Job<never>,
    private readonly argument: unknown,
    /** Inherited from the work that queued it. */
    private readonly causes: Causes | undefined,
  ) {}

  run(battle: Battle): void {
    battle.causes = this.causes;
    this.job(battle, this.argument as never);
  }
}
