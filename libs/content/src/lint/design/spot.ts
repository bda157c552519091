import type { LintProblem } from '../../kinds.js';
import type { ReviewContext } from '../pass.js';
import { fieldOf } from '../index-pack.js';

export interface EntryName {
  kind: LintProblem['kind'];
  id: string | undefined;
}

/** A place in an entry, at which a check reports. */
export class Spot {
  constructor(
    private readonly context: ReviewContext,
    readonly entry: EntryName,
    /** The value here as the designer wrote it, without defaults. */
    readonly written: unknown,
    readonly path: LintProblem['path'] = [],
  ) {}

  at(...keys: LintProblem['path']): Spot {
    const written = keys.reduce((value, key) => fieldOf(value, String(key)), this.written);
    return new Spot(this.context, this.entry, written, [...this.path, ...keys]);
  }

  /**
   * Whether the designer wrote this value. An explicit value is taken as intended, whereas a default may be a surprise.
   */
  get isWritten(): boolean {
    return this.written !== undefined;
  }

  problem(message: string): void {
    this.context.problem(this.entry.kind, this.entry.id, this.path, message);
  }

  warn(message: string): void {
    this.context.warning(this.entry.kind, this.entry.id, this.path, message);
  }
}
