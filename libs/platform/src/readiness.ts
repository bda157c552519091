import { log } from './log.js';

/** A readiness check fails by giving false or by throwing. */
export type Check = () => boolean | void | Promise<boolean | void>;

export interface ReadinessReport {
  /** The conditions that fail, and without which this process should get no requests. */
  readonly missing: string[];
  /** Those that fail, and without which it still serves. */
  readonly degraded: string[];
}

/** What `/readyz` asks. Each part of a process adds its own condition. */
export class Readiness {
  private readonly conditions = new Map<string, { check: Check; isTolerated: (error: unknown) => boolean }>();
  /** The reason last logged for each condition that fails. */
  private readonly reasons = new Map<string, string>();

  require(name: string, check: Check, isTolerated: (error: unknown) => boolean = () => false): void {
    this.conditions.set(name, { check, isTolerated });
  }

  /** It gives names only. The reasons go to the log, which players cannot read. */
  async report(): Promise<ReadinessReport> {
    const report: ReadinessReport = { missing: [], degraded: [] };
    await Promise.all(
      [...this.conditions].map(async ([name, { check, isTolerated }]) => {
        try {
          if ((await check()) === false) return void report.missing.push(name);
          this.reasons.delete(name);
        } catch (error) {
          report[isTolerated(error) ? 'degraded' : 'missing'].push(name);
          const { message: reason } = error as Error;
          if (this.reasons.get(name) !== reason) log.warn({ condition: name, reason }, 'a readiness check failed');
          this.reasons.set(name, reason);
        }
      }),
    );
    return { missing: report.missing.sort(), degraded: report.degraded.sort() };
  }
}
