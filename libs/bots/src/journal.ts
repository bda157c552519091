import type { Goods } from '#server';

/** Sums by the ledger's reason, and then by asset. */
export class Totals {
  readonly byReason = new Map<string, Map<string, number>>();

  add(reason: string, ...changes: Goods[]): void {
    const sums = this.byReason.get(reason) ?? new Map<string, number>();
    this.byReason.set(reason, sums);
    for (const [asset, amount] of changes.flatMap(Object.entries<number>)) {
      const sum = (sums.get(asset) ?? 0) + amount;
      if (sum === 0) sums.delete(asset);
      else sums.set(asset, sum);
    }
  }
}

/** What the server has acknowledged to one bot, for `verify`. */
export class Journal {
  readonly goods = new Totals();
  readonly saves = new Map<string, { version: number; value: object }>();
  readonly battleIds: string[] = [];
  /**
   * The number of acknowledged commands, by battle. The API does not list them, so only a caller with the database can
   * check them.
   */
  readonly liveCommands = new Map<string, number>();
  /** What plugins' behaviours keep for their own checks, by topic. */
  readonly notes = new Map<string, unknown[]>();

  /** The guild's last ledger row and battle from before the bot began. */
  constructor(
    readonly afterEntry: number,
    readonly afterBattleId: string | undefined,
  ) {}
}
