import { NIL, v7 as timeOrderedId } from 'uuid';
import { now } from '#platform';
import type { Database } from '#store';

const ROWS = 5000;
const DAY_MS = 86_400_000;

/** Clears away replays, chat and mail past a number of days. Results, the ledger and unclaimed attachments stay. */
export class Retention {
  /** Battle ids rise with time, so those up to this one need no second look. */
  private cleared: string = NIL;

  constructor(
    private readonly database: Database,
    private readonly days: number,
  ) {}

  async sweep(time = now()): Promise<void> {
    const before = new Date(time - this.days * DAY_MS);
    while (await this.replays(before));
    while ((await this.chat(before)) === ROWS);
    while ((await this.mail(before)) === ROWS);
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

  /** An alliance's newest message stays, since the next one's number follows from it. */
  private chat(before: Date): Promise<number> {
    return this.database.$executeRaw`
      DELETE FROM chat WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM chat c WHERE at < ${before}
          AND EXISTS (SELECT FROM chat WHERE alliance_id = c.alliance_id AND number > c.number) LIMIT ${ROWS}))`;
  }

  private async mail(before: Date): Promise<number> {
    const [{ count }] = await this.database.$queryRaw<[{ count: number }]>`
      WITH gone AS (
        DELETE FROM mail WHERE id = ANY (ARRAY(
          SELECT id FROM mail m WHERE sent_at < ${before} AND (attachments = '{}' OR expires_at < now()
            OR EXISTS (SELECT FROM mail_marks WHERE guild_id = m.guild_id AND mail_id = m.id AND claimed)) LIMIT ${ROWS}))
        RETURNING id
      ), unmarked AS (DELETE FROM mail_marks WHERE mail_id IN (SELECT id FROM gone))
      SELECT count(*)::int FROM gone`;
    return count;
  }
}
