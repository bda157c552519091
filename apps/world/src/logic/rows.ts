import { writer } from '#actors';
import type { ReportView } from '#plugins/world/contract';
import type { Row } from '#worldmap';

/** An erased world keeps its row without the map, so that it can still give back goods that were on their way to it. */
export const writeClock = writer<{ clock: number; lastId: number; revision: number; isErased: boolean }>({
  columns: { clock: 'bigint', lastId: 'int', revision: 'bigint', isErased: 'boolean' },
  key: () => '',
  sql: (source) => `
    UPDATE worlds w SET clock = r.clock, last_id = r."lastId", revision = r.revision,
      map = CASE WHEN r."isErased" THEN '' ELSE w.map END
    FROM ${source} r WHERE w.id = r.actor`,
});

/** Without a document, the row is deleted. */
export const writeObject = writer<{ id: number; document: Row | undefined }>({
  columns: { id: 'int', document: 'json' },
  key: ({ id }) => String(id),
  sql: (source) => [
    `INSERT INTO world_objects (world_id, id, document) SELECT actor, id, document::text FROM ${source}
     WHERE document IS NOT NULL ON CONFLICT (world_id, id) DO UPDATE SET document = excluded.document`,
    `DELETE FROM world_objects o USING ${source} r WHERE r.document IS NULL AND (o.world_id, o.id) = (r.actor, r.id)`,
  ],
});

export const insertBattle = writer({
  columns: {
    id: 'uuid',
    attacker: 'uuid',
    defender: 'uuid',
    input: 'text',
    seed: 'text',
    release: 'text',
    engine: 'int',
    terms: 'jsonb',
  },
  sql: (source) => `
    INSERT INTO battles (world_id, id, guild_id, defender_id, input, seed, release, engine_version, terms, cost, created_at, status)
    SELECT *, '{}', now(), 'queued' FROM ${source}`,
});

/** A fight may end after its guild was deleted, which leaves it no name. */
export const insertReport = writer<{ guildId: string; battleId: string; document: ReportView }>({
  columns: { guildId: 'uuid', battleId: 'uuid', document: 'jsonb' },
  sql: (source) => `
    INSERT INTO world_reports (world_id, guild_id, battle_id, document) SELECT * FROM ${source}
    WHERE (SELECT name FROM guilds WHERE id = "guildId") IS DISTINCT FROM ''`,
});
