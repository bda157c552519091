import type { Database } from '#store';
import type { Address } from '../kind.js';
import { shardOf } from '../ownership/shards.js';
import { Peer } from './transport.js';

const FRESH_MS = 50;
/**
 * A connection stays open this long after its peer's lease has ended, so that calls which it has committed get their
 * answers.
 */
const CLOSE_DELAY_MS = 250;

/** A cache of which process owns each shard. It may be out of date, so an owner checks each call itself. */
export class Directory {
  private owners = new Map<string, Peer>();
  private peers = new Map<number, Peer>();
  private reading: Promise<void> | undefined;
  private readAt = -Infinity;

  constructor(
    private readonly database: Database,
    private readonly secret: string,
  ) {}

  hasOwner(kind: string): boolean {
    return [...this.owners.keys()].some((shard) => shard.startsWith(`${kind}:`));
  }

  owner({ kind, id }: Address): Peer | undefined {
    return this.owners.get(`${kind}:${shardOf(id)}`);
  }

  async refresh(): Promise<void> {
    if (performance.now() - this.readAt < FRESH_MS) return;
    await (this.reading ??= this.read().finally(() => {
      this.reading = undefined;
      this.readAt = performance.now();
    }));
  }

  close(): void {
    for (const peer of this.peers.values()) peer.close();
  }

  private async read(): Promise<void> {
    const leases = await this.database.query<{ epoch: number; host: string; port: number; shards: string[] }[]>`
      SELECT epoch, host, port, ARRAY(SELECT kind || ':' || number FROM shards s WHERE s.epoch = l.epoch) AS shards
      FROM leases l WHERE host IS NOT NULL`;
    const before = this.peers;
    [this.peers, this.owners] = [new Map(), new Map()];
    for (const { epoch, host, port, shards } of leases) {
      const peer = before.get(epoch) ?? new Peer({ host, port }, this.secret);
      before.delete(epoch);
      this.peers.set(epoch, peer);
      for (const shard of shards) this.owners.set(shard, peer);
    }
    for (const peer of before.values()) setTimeout(() => peer.close(), CLOSE_DELAY_MS).unref();
  }
}
