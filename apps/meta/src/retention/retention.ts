import { NIL, v7 as timeOrderedId } from 'uuid';
import { now } from '#platform';
import type { Database } from '#store';

const ROWS = 5000;
const DAY_MS = 86_400_000;

/** Clears away replays past a number of days, and has plugins do the same. Results and the ledger stay. */
export class Retention {
  /** Battle ids rise with time, so those up to this one need no second look. */
  private cleared: string = NIL;

  constructor(
    private readonly database: Database,
    private readonly days: number,
    private readonly clearForPlugins: (before: Date) => Promise<unknown>,
  ) {}

  async sweep(time = now()): Promise<void> {
    const before = new Date(time - this.days * DAY_MS);
    while (await this.replays(before));
    await this.clearForPlugins(before);
  }

  private async replays(before: Date): Promise<boolean> {
    const [last] = await this.database.$queryRaw<{ id: string }[]>`
      WITH old AS MATERIALIZED (
        SELECT id FROM battles WHERE id > ${this.cleared}::uuid AND id < ${timeOrderedId({ msecs: +before })}::uuid
        ORDER BY id LIMIT ${ROWS}
      ), emptied AS (
        UPDATE battles SET log = NULL WHERE id = ANY (ARRAY(SELECT id FROM old)) AND log IS NOT NULL AND created_at < ${before})
      SELECT id FROM old ORDER BY id DESC LIMIT 1`;
    if (last) this.cleared = last.id;
    return last !== undefined;
  }
}
