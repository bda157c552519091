import { LRUCache } from 'lru-cache';
import { writer } from '#actors';
import { api, LIMITS, Problem } from '#protocol';
import { withEntry } from '#server';
import type { Database } from '#store';
import { command, type Handler, query } from '../guild/handlers.js';
import type { SaveEntry } from '../guild/state.js';
import { requireConditions } from './conditions.js';

const CACHE_BYTES = 128 * 1024 * 1024;
const ENTRY_BYTES = 200;

/** Without a value, the row is deleted. */
const writeSave = writer<{ key: string; version?: number; bytes?: number; value?: string }>({
  columns: { key: 'text', version: 'bigint', bytes: 'int', value: 'text' },
  key: ({ key }) => key,
  sql: (source) => [
    `INSERT INTO saves (guild_id, key, version, bytes, value) SELECT * FROM ${source} WHERE value IS NOT NULL
     ON CONFLICT (guild_id, key) DO UPDATE SET version = excluded.version, bytes = excluded.bytes, value = excluded.value`,
    `DELETE FROM saves s USING ${source} r WHERE r.value IS NULL AND (s.guild_id, s.key) = (r.actor, r.key)`,
  ],
});

const missing = (key: string) => new Problem('not_found', `There is no save "${key}".`);

function requireRoom(saves: ReadonlyMap<string, SaveEntry>): void {
  let bytes = 0;
  for (const entry of saves.values()) bytes += entry.bytes;
  if (saves.size > LIMITS.savesPerGuild || bytes > LIMITS.saveBytesPerGuild) {
    throw new Problem(
      'saves_full',
      `A guild keeps ${LIMITS.savesPerGuild} saves and ${LIMITS.saveBytesPerGuild} bytes at most.`,
    );
  }
}

/** The client's own saves. The actor keeps their index; their values share one cache. */
export function saves(database: Database): Handler[] {
  // Keyed by the index entry's identity, which changes with each write and each reload, so no cached value can be
  // stale.
  const values = new LRUCache<SaveEntry, string>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (_, { bytes }) => bytes + ENTRY_BYTES,
  });

  async function fetch(guildId: string, key: string, entry: SaveEntry) {
    const [row] = await database.query<{ version: number; value: string }[]>`
      SELECT version::float8, value FROM saves WHERE (guild_id, key) = (${guildId}::uuid, ${key})`;
    if (!row) throw missing(key);
    if (row.version === entry.version) values.set(entry, row.value);
    return { key, ...row };
  }

  return [
    query(api.listSaves, ({ state }) => ({
      saves: [...state.saves].map(([key, entry]) => ({ key, ...entry })).sort((a, b) => (a.key < b.key ? -1 : 1)),
    })),

    query(api.getSave, ({ id, state }, { key }) => {
      const entry = state.saves.get(key);
      if (!entry) throw missing(key);
      const value = values.get(entry);
      return value === undefined ? fetch(id, key, entry) : { key, version: entry.version, value };
    }),

    command(api.putSave, (draft, input) => {
      const { key, value } = input;
      const stored = draft.state.saves.get(key);
      requireConditions(stored, input);
      const entry = {
        version: (stored?.version ?? draft.document.saveVersionFloor) + 1,
        bytes: Buffer.byteLength(value),
      };
      draft.remember({ saves: withEntry(draft.state.saves, key, entry) });
      requireRoom(draft.state.saves);
      draft.writes.push(writeSave({ key, ...entry, value }));
      draft.afterCommit(() => {
        if (stored) values.delete(stored);
        values.set(entry, value);
      });
      return { key, version: entry.version };
    }),

    command(api.deleteSave, (draft, input) => {
      const { key } = input;
      const stored = draft.state.saves.get(key);
      requireConditions(stored, input);
      if (!stored) throw missing(key);
      draft.remember({ saves: withEntry(draft.state.saves, key) });
      if (stored.version > draft.document.saveVersionFloor) draft.update({ saveVersionFloor: stored.version });
      draft.writes.push(writeSave({ key }));
      draft.afterCommit(() => values.delete(stored));
      return {};
    }),
  ];
}
