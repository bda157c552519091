// Whom an alliance keeps out. A `ban` holds until it is lifted, and a `kick` for the pack's `rejoinHours`.
import { batched, HOUR_MS, isInFuture, Problem, writer } from '#server';
import type { Alliance, Reader } from './state.js';

type Kind = 'ban' | 'kick';

export const migrations = [
  `CREATE TABLE alliance_bans (
     alliance_id uuid, guild_id uuid, kind text NOT NULL, at timestamptz(3) NOT NULL, PRIMARY KEY (alliance_id, guild_id));
   CREATE INDEX alliance_bans_guild ON alliance_bans (guild_id, alliance_id)`,
];

const writeBan = writer<{ guildId: string; kind: Kind | undefined; at: Date }>({
  columns: { guildId: 'uuid', kind: 'text', at: 'timestamptz' },
  key: ({ guildId }) => guildId,
  sql: (source) => [
    `INSERT INTO alliance_bans (alliance_id, guild_id, kind, at) SELECT actor, "guildId", kind, at FROM ${source}
     WHERE kind IS NOT NULL ON CONFLICT (alliance_id, guild_id) DO UPDATE SET kind = excluded.kind, at = excluded.at`,
    `DELETE FROM alliance_bans b USING ${source} r WHERE r.kind IS NULL AND (b.alliance_id, b.guild_id) = (r.actor, r."guildId")`,
  ],
});

export const dropAllBans = writer({
  columns: {},
  sql: (source) => `DELETE FROM alliance_bans WHERE alliance_id = ANY (ARRAY(SELECT actor FROM ${source}))`,
});

/** Without a kind, the guild is no longer kept out. */
export function setBan(alliance: Alliance, guildId: string, kind?: Kind): void {
  alliance.write(writeBan({ guildId, kind, at: new Date(alliance.now) }));
}

/** Newest first. */
export const bansOf = ({ database, id }: Reader) => database.query<{ guildId: string; at: Date }[]>`
  SELECT guild_id AS "guildId", at FROM alliance_bans WHERE alliance_id = ${id}::uuid AND kind = 'ban'
  ORDER BY at DESC, guild_id`;

/** Refuses a guild that is banned, and says whether it was kicked too lately to walk back in. */
export async function checkBan({ database, id, now, content }: Reader, guildId: string): Promise<boolean> {
  const [row] = await batched(database)<{ kind: Kind; at: Date }[]>`
    SELECT kind, at FROM alliance_bans WHERE (alliance_id, guild_id) = (${id}::uuid, ${guildId}::uuid)`;
  if (row?.kind === 'ban') throw new Problem('forbidden', `The alliance has banned guild ${guildId}.`);
  const pauseMs = content.settings.alliances.rejoinHours * HOUR_MS;
  return !!row && now < +row.at + pauseMs && !isInFuture(+row.at, now);
}
