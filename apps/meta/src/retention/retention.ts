import { NIL, v7 as timeOrderedId } from 'uuid';
import { DAY_MS } from '#content';
import { now } from '#platform';
import type { Database } from '#store';

const ROWS = 5000;

/** Clears away replays past a number of days, and has plugins do the same. Results and the ledger stay. */
export class Retention {
  constructor(
    private readonly database: Database,
    private readonly days: number,
    private readonly clearForPlugins: (before: Date) => Promise<unknown>,
  ) {}

  async sweep(time = now()): Promise<void> {
    const before = new Date(time - this.days * DAY_MS);
    await this.clearReplays(before);
    await this.clearForPlugins(before);
  }

  /** Battle ids rise with time, so the old replays lie together at the start of the table's one index. */
  private async clearReplays(before: Date): Promise<void> {
    const firstKept = timeOrderedId({ msecs: +before });
    for (let cleared: string | undefined = NIL; cleared;) {
      const [last]: { id: string }[] = await this.database.query`
        WITH old AS (
          DELETE FROM replays WHERE ctid = ANY (ARRAY(
            SELECT ctid FROM replays WHERE battle_id > ${cleared}::uuid AND battle_id < ${firstKept}::uuid
            ORDER BY battle_id LIMIT ${ROWS}))
          RETURNING battle_id)
        SELECT battle_id AS id FROM old ORDER BY id DESC LIMIT 1`;
      cleared = last?.id;
    }
  }
}
