// Leases are rows in PostgreSQL and expire by its clock, so the processes' clocks need not agree.
import type { Database } from '#store';
import { SHARDS } from './shards.js';

export interface Endpoint {
  readonly host: string;
  readonly port: number;
}

export class Leases {
  constructor(
    private readonly database: Database,
    private readonly seconds: number,
  ) {}

  async take(kinds: string[], endpoint: Endpoint | undefined): Promise<number> {
    await this.database.shard.createMany({
      data: kinds.flatMap((kind) => Array.from({ length: SHARDS }, (_, number) => ({ kind, number }))),
      skipDuplicates: true,
    });
    const [{ epoch }] = await this.database.query<[{ epoch: number }]>`
      INSERT INTO leases (kinds, host, port, expires_at)
      VALUES (${kinds}, ${endpoint?.host}, ${endpoint?.port}, now() + make_interval(secs => ${this.seconds}))
      RETURNING epoch`;
    return epoch;
  }

  /**
   * Also ends other leases that have expired. Gives each lease that shares the work, or none if this one is gone.
   * `shards` counts those of this lease.
   */
  renew(epoch: number): Promise<{ kinds: string[]; shards: number }[]> {
    return this.database.query`
      WITH mine AS (
        UPDATE leases SET expires_at = now() + make_interval(secs => ${this.seconds}) WHERE epoch = ${epoch}
        RETURNING host
      ), expired AS (
        DELETE FROM leases WHERE epoch IN (
          SELECT epoch FROM leases WHERE expires_at < now() AND epoch <> ${epoch} FOR UPDATE SKIP LOCKED)
      )
      SELECT kinds, (SELECT count(*)::int FROM shards WHERE epoch = ${epoch}) AS shards FROM leases l, mine
      WHERE l.epoch = ${epoch} OR (l.expires_at >= now() AND l.host IS NOT NULL AND mine.host IS NOT NULL)`;
  }

  /** Deletes the lease, which waits for its commits in flight and keeps any later one from succeeding. */
  async end(epoch: number): Promise<void> {
    await this.database.lease.deleteMany({ where: { epoch } });
  }

  async claim(epoch: number, kind: string, most: number): Promise<number[]> {
    const claimed = await this.database.query<{ number: number }[]>`
      WITH free AS MATERIALIZED (
        SELECT number FROM shards WHERE kind = ${kind} AND epoch IS NULL LIMIT ${most} FOR UPDATE SKIP LOCKED)
      UPDATE shards s SET epoch = ${epoch} FROM free WHERE s.kind = ${kind} AND s.number = free.number
      RETURNING s.number`;
    return claimed.map(({ number }) => number);
  }

  /** Releases this lease's shards of a kind, except those in `numbers`. */
  async keepOnly(epoch: number, kind: string, numbers: number[]): Promise<void> {
    await this.database.shard.updateMany({ where: { epoch, kind, number: { notIn: numbers } }, data: { epoch: null } });
  }
}
