// A commit that changes a ranking's rows also notes which, in `ranking_changes`. Each meta process follows that table.
import { writer } from '#actors';
import type { Database } from '#store';

/** The board of a change that concerns an id wherever it is ranked, as a new name does. */
export const EVERY_BOARD = '*';

/** A process must read the changes more often than this, or it may miss some. */
const KEPT_MS = 60_000;

/** One row holds all the changes of a group commit. Only a row from a restored backup can have the same id. */
const insertChanges = writer<{ change: string }>({
  columns: { change: 'text' },
  key: ({ change }) => change,
  sql: (source) => `
    INSERT INTO ranking_changes (xid, changes)
    SELECT pg_current_xact_id()::text::bigint, array_agg(change) FROM ${source} HAVING count(*) > 0
    ON CONFLICT (xid) DO UPDATE SET changes = excluded.changes`,
});

export const noteChange = (board: string, id: string) => insertChanges({ change: `${id} ${board}` });

/** Which transactions had ended at one moment: all before `next`, but for the `running`. */
interface Snapshot {
  readonly oldestRunning: bigint;
  readonly next: bigint;
  readonly running: bigint[];
  /** By this process's monotonic clock. */
  readonly takenAt: number;
}

function parseSnapshot(text: string, takenAt: number): Snapshot {
  const [oldestRunning = 0n, next = 0n, ...running] = text.split(/[:,]/).filter(Boolean).map(BigInt);
  return { oldestRunning, next, running, takenAt };
}

export interface ChangeListener {
  changed(board: string, id: string): void;
  /** Changes may have been missed, so nothing in memory can be trusted. */
  reset(): void;
}

/**
 * Transactions commit in another order than they begin in, so no counter could serve as a cursor. PostgreSQL's snapshot
 * can: what is new is what had not ended at the last one.
 */
export class ChangeFeed {
  private last: Snapshot | undefined;
  private reading: Promise<void> | undefined;
  /** What had ended by then is deleted once every process has had time to read it. */
  private horizon: Snapshot | undefined;

  constructor(
    private readonly database: Database,
    private readonly listener: ChangeListener,
  ) {}

  hasReadSince(time: number): boolean {
    return this.last !== undefined && this.last.takenAt >= time;
  }

  /** Resolves once the listener has heard all that was committed before this time of the monotonic clock. */
  async catchUp(time: number): Promise<void> {
    while (!this.hasReadSince(time)) await (this.reading ??= this.read().finally(() => (this.reading = undefined)));
  }

  async deleteOld(): Promise<void> {
    const horizon = (this.horizon ??= this.last);
    if (!horizon || performance.now() - horizon.takenAt < KEPT_MS) return;
    // A restored backup brings rows with the transaction ids of another server.
    await this.database.$executeRaw`
      DELETE FROM ranking_changes
      WHERE xid < ${horizon.oldestRunning} OR xid >= pg_snapshot_xmax(pg_current_snapshot())::text::bigint`;
    this.horizon = undefined;
  }

  private async read(): Promise<void> {
    const { last, listener } = this;
    const startedAt = performance.now();
    const [{ snapshot, changes }] = await this.database.query<[{ snapshot: string; changes: string | null }]>`
      SELECT pg_current_snapshot()::text AS snapshot, (
        SELECT string_agg(array_to_string(changes, E'\\n'), E'\\n') FROM ranking_changes
        WHERE xid = ANY (${last?.running ?? []}::bigint[])
          OR (xid >= ${last?.next ?? null}::bigint AND xid < pg_snapshot_xmax(pg_current_snapshot())::text::bigint)) AS changes`;
    this.last = parseSnapshot(snapshot, startedAt);
    // Transaction ids go back when a standby that lacks the latest commits takes over.
    if (last && (performance.now() - last.takenAt > KEPT_MS || this.last.next < last.next)) {
      this.horizon = undefined;
      return listener.reset();
    }
    for (const change of new Set(changes?.split('\n'))) {
      const space = change.indexOf(' ');
      listener.changed(change.slice(space + 1), change.slice(0, space));
    }
  }
}
