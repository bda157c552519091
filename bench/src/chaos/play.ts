import { setTimeout as sleep } from 'node:timers/promises';
import type { Population } from '#bots';
import { describe, report } from './report.js';

const REST_MS = 100;
const LAST_ACT_MS = 90_000;

/** Bots that play until they are stopped. A fault that one meets fails the run. */
export class Play {
  private readonly stopping = new AbortController();
  private readonly playing: Promise<void>[] = [];

  add(bots: Population, restMs = REST_MS): void {
    const onFault = (error: unknown, behaviour: string) =>
      report(false, `A bot failed to ${behaviour}: ${describe(error)}`);
    this.playing.push(bots.play({ signal: this.stopping.signal, restMs: () => restMs, onFault }));
  }

  /** Lets them play until the work ends, and then finish their last acts. */
  async during<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = await work().finally(() => this.stopping.abort());
    const finished = Promise.all(this.playing).then(() => true);
    if (!(await Promise.race([finished, sleep(LAST_ACT_MS, false, { ref: false })])))
      report(false, 'A bot still waits for an answer or a battle.');
    return result;
  }
}
