import { LRUCache } from 'lru-cache';
import { now } from '#platform';
import { LIMITS } from '#protocol';
import type { Database } from '#store';

const PRECISION_MS = LIMITS.lastSeenMinutes * 60_000;
const REMEMBERED_GUILDS = 100_000;

/** Notes when each guild was last in use. It stores a guild once in a few minutes, and all of them in one statement. */
export class LastSeen {
  private readonly noted = new LRUCache<string, number>({ max: REMEMBERED_GUILDS });
  private unsaved = new Map<string, number>();

  constructor(private readonly database: Database) {}

  /** A guild without a row was last seen when it was founded, so a new one costs nothing here. */
  note(guildId: string, foundedAt = 0): void {
    const at = now();
    // The distance counts either way, since the clock may have been set back.
    if (Math.abs(at - (this.noted.get(guildId) ?? foundedAt)) < PRECISION_MS) return;
    this.noted.set(guildId, at);
    this.unsaved.set(guildId, at);
  }

  async save(): Promise<void> {
    const { unsaved } = this;
    if (unsaved.size === 0) return;
    this.unsaved = new Map();
    const rows = JSON.stringify(Array.from(unsaved, ([id, at]) => ({ id, at: new Date(at) })));
    try {
      // In the order of their ids, so that two processes cannot deadlock.
      await this.database.$executeRaw`
        INSERT INTO last_seen (guild_id, at)
        SELECT id, at FROM json_to_recordset(${rows}::json) AS r(id uuid, at timestamptz)
        WHERE (SELECT name FROM guilds WHERE guilds.id = r.id) <> '' ORDER BY id
        ON CONFLICT (guild_id) DO UPDATE SET at = excluded.at`;
    } catch (error) {
      this.unsaved = new Map([...unsaved, ...this.unsaved]);
      throw error;
    }
  }
}
