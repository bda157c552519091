import { log } from '#platform';
import type { Database } from '#store';
import type { Address } from '../kind.js';
import { type Endpoint, Leases } from './leases.js';
import { shardOf, SHARDS } from './shards.js';

/** The local deadline comes this much sooner than PostgreSQL's, in case the clocks run at different speeds. */
const SAFE_SHARE = 0.9;

/** One uninterrupted period of owning a shard. State that was loaded during it is valid only until it ends. */
export interface ShardClaim {
  readonly epoch: number;
  ended: boolean;
}

export interface OwnershipOptions {
  readonly kinds: string[];
  /** Where other processes can reach this one. Without it, this process takes every shard that is free. */
  readonly endpoint: Endpoint | undefined;
  readonly leaseMs: number;
  /** Resolves when no commit that began earlier is under way. */
  readonly commitsInFlight: () => Promise<void>;
}

/** Keeps this process's lease, and its fair share of each kind's shards. */
export class Ownership {
  private readonly leases: Leases;
  private readonly owned = new Map<string, Map<number, ShardClaim>>();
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

  claim({ kind, id }: Address): ShardClaim | undefined {
    return this.leased ? this.owned.get(kind)?.get(shardOf(id)) : undefined;
  }

  /**
   * Whether the actor's shard is assigned to this process. It stays so past the deadline, since a late renewal
   * continues the same claim.
   */
  holds({ kind, id }: Address): boolean {
    return this.owned.get(kind)?.has(shardOf(id)) ?? false;
  }

  shards(kind: string): number[] {
    return [...(this.owned.get(kind)?.keys() ?? [])];
  }

  /** Stops using a lease that may no longer be valid. The next tick deletes it, and takes a new one. */
  abandon(epoch: number | undefined): void {
    if (epoch === undefined || epoch !== this.epoch) return;
    [this.abandoned, this.epoch, this.deadline] = [epoch, undefined, 0];
    for (const kind of this.options.kinds) this.drop(kind, this.shards(kind));
  }

  /**
   * Renews the lease and balances the shards. If it fails, the shards are served until the deadline, and the next tick
   * tries again.
   */
  async tick(): Promise<void> {
    const { kinds, endpoint, leaseMs } = this.options;
    await this.endAbandoned();
    const epoch = (this.epoch ??= await this.leases.take(kinds, endpoint));
    const askedAt = performance.now();
    const sharers = await this.leases.renew(epoch);
    if (!sharers[0]) {
      this.abandon(epoch);
      throw new Error('The lease expired, and its shards have moved.');
    }
    if (epoch !== this.epoch) return;
    this.deadline = askedAt + leaseMs * SAFE_SHARE;
    // After a claim whose answer was lost, or a release that failed, PostgreSQL lists shards that nobody serves.
    if (sharers[0].shards !== kinds.reduce((sum, kind) => sum + this.shards(kind).length, 0)) {
      for (const kind of kinds) await this.releaseDropped(epoch, kind);
    }
    for (const kind of kinds) {
      await this.balance(epoch, kind, Math.ceil(SHARDS / sharers.filter((other) => other.kinds.includes(kind)).length));
    }
  }

  /** Frees the shards at once, so that their next owner need not wait for the lease to expire. */
  async resign(): Promise<void> {
    this.abandon(this.epoch);
    await this.options.commitsInFlight();
    await this.endAbandoned();
  }

  private async endAbandoned(): Promise<void> {
    if (this.abandoned !== undefined) await this.leases.end(this.abandoned);
    this.abandoned = undefined;
  }

  private async balance(epoch: number, kind: string, share: number): Promise<void> {
    const held = this.shards(kind);
    if (held.length > share) {
      this.drop(kind, held.slice(share));
      await this.releaseDropped(epoch, kind);
    } else if (held.length < share) {
      const claimed = await this.leases.claim(epoch, kind, share - held.length);
      if (epoch !== this.epoch || claimed.length === 0) return;
      for (const number of claimed) this.owned.get(kind)?.set(number, { epoch, ended: false });
      log.debug({ kind, epoch, shards: held.length + claimed.length }, 'took shards');
    }
  }

  private async releaseDropped(epoch: number, kind: string): Promise<void> {
    await this.options.commitsInFlight();
    await this.leases.keepOnly(epoch, kind, this.shards(kind));
  }

  private drop(kind: string, numbers: number[]): void {
    const claims = this.owned.get(kind);
    for (const number of numbers) {
      const claim = claims?.get(number);
      if (claim) claim.ended = true;
      claims?.delete(number);
    }
  }
}
