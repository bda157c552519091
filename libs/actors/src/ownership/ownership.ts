import { log } from '#platform';
import type { Database } from '#store';
import type { Address } from '../kind.js';
import { type Endpoint, Leases } from './leases.js';
import { shardOf, SHARDS } from './shards.js';

/** The local deadline comes this much sooner than PostgreSQL's, in case the clocks run at different speeds. */
const SAFE_SHARE = 0.9;

/** One unbroken stretch of owning a shard. What was loaded under it is trusted only while it lasts. */
export interface Tenure {
  readonly epoch: number;
  ended: boolean;
}

export interface OwnershipOptions {
  readonly kinds: string[];
  /** Where other processes can reach this one. Without it, this process takes every shard that is free. */
  readonly endpoint: Endpoint | undefined;
  readonly leaseMs: number;
  /** Resolves when no commit that began earlier is under way. */
  readonly quiet: () => Promise<void>;
}

/** Keeps this process's lease, and its fair share of each kind's shards. */
export class Ownership {
  private readonly leases: Leases;
  private readonly owned = new Map<string, Map<number, Tenure>>();
  private epoch: number | undefined;
  private abandoned: number | undefined;
  private deadline = 0;

  constructor(
    database: Database,
    private readonly options: OwnershipOptions,
  ) {
    this.leases = new Leases(database, options.leaseMs / 1000);
    for (const kind of options.kinds) this.owned.set(kind, new Map());
  }

  get leased(): boolean {
    return performance.now() < this.deadline;
  }

  tenure({ kind, id }: Address): Tenure | undefined {
    return this.leased ? this.owned.get(kind)?.get(shardOf(id)) : undefined;
  }

  /** Also past the lease's deadline, since a renewal that comes late carries the same tenure on. */
  holds({ kind, id }: Address): boolean {
    return this.owned.get(kind)?.has(shardOf(id)) ?? false;
  }

  shards(kind: string): number[] {
    return [...(this.owned.get(kind)?.keys() ?? [])];
  }

  /** Gives up a lease that is in doubt. The next tick ends it, and takes a new one. */
  abandon(epoch: number | undefined): void {
    if (epoch === undefined || epoch !== this.epoch) return;
    [this.abandoned, this.epoch, this.deadline] = [epoch, undefined, 0];
    for (const kind of this.options.kinds) this.drop(kind, this.shards(kind));
  }

  async tick(): Promise<void> {
    try {
      await this.endAbandoned();
      const epoch = (this.epoch ??= await this.leases.take(this.options.kinds, this.options.endpoint));
      const askedAt = performance.now();
      const sharers = await this.leases.renew(epoch);
      if (sharers.length === 0) throw new Error('The lease expired, and its shards have moved.');
      if (epoch === this.epoch) this.deadline = askedAt + this.options.leaseMs * SAFE_SHARE;
      for (const kind of this.options.kinds) {
        await this.balance(epoch, kind, Math.ceil(SHARDS / sharers.filter((kinds) => kinds.includes(kind)).length));
      }
    } catch (error) {
      this.abandon(this.epoch);
      throw error;
    }
  }

  /** Frees the shards at once, so that their next owner need not wait for the lease to expire. */
  async resign(): Promise<void> {
    this.abandon(this.epoch);
    await this.options.quiet();
    await this.endAbandoned();
  }

  private async endAbandoned(): Promise<void> {
    if (this.abandoned !== undefined) await this.leases.end(this.abandoned);
    this.abandoned = undefined;
  }

  private async balance(epoch: number, kind: string, share: number): Promise<void> {
    const held = this.shards(kind);
    if (held.length > share) {
      const surplus = held.slice(share);
      this.drop(kind, surplus);
      await this.options.quiet();
      await this.leases.release(epoch, kind, surplus);
    } else if (held.length < share) {
      const claimed = await this.leases.claim(epoch, kind, share - held.length);
      if (epoch !== this.epoch || claimed.length === 0) return;
      for (const number of claimed) this.owned.get(kind)?.set(number, { epoch, ended: false });
      log.debug({ kind, epoch, shards: held.length + claimed.length }, 'took shards');
    }
  }

  private drop(kind: string, numbers: number[]): void {
    const tenures = this.owned.get(kind);
    for (const number of numbers) {
      const tenure = tenures?.get(number);
      if (tenure) tenure.ended = true;
      tenures?.delete(number);
    }
  }
}
