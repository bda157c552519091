import { writer } from '#actors';
import { FORFEIT_BATTLE, LIVE_BATTLE, VOID_BATTLE } from '#platform';
import type { Database } from '#store';
import { GUILD_GONE } from '../alliances/departure.js';
import { ALLIANCE } from '../alliances/state.js';
import { withdrawFromArena } from '../arena/ratings.js';
import { settle } from '../battles/rules.js';
import type { Draft } from '../guild/draft.js';
import type { Seen } from '../guild/handlers.js';
import { UNFOUNDED } from '../guild/state.js';
import { endSessions } from '../sessions/rows.js';
import { refreshWorlds } from '../world/marches.js';
import { requireLiving } from './bans.js';

const OWNED_TABLES = ['identities', 'saves', 'mail', 'mail_marks', 'bans', 'world_reports'];

const erase = writer<{ worldIds: readonly string[] }>({
  columns: { worldIds: 'uuid[]' },
  sql: (source) => {
    const guilds = `ANY (ARRAY(SELECT actor FROM ${source}))`;
    return [
      ...OWNED_TABLES.map((table) => `DELETE FROM ${table} WHERE guild_id = ${guilds}`),
      `DELETE FROM challenges WHERE challenger_id = ${guilds}`,
      `DELETE FROM live_commands WHERE battle_id = ANY (ARRAY(
         SELECT id FROM battles WHERE guild_id = ${guilds} AND live AND defender_id IS NULL))`,
      `DELETE FROM receipts WHERE actor_id = ${guilds}`,
      `DELETE FROM receipts USING ${source} r WHERE actor_id = ANY (r."worldIds") AND starts_with(key, r.actor || ':')`,
      `UPDATE ledger SET reference = NULL WHERE owner_id = ${guilds} AND reason LIKE 'operator.%'`,
      `UPDATE audit_log SET target = NULL, reason = '', details = '{}'
       WHERE target = ANY (ARRAY(SELECT actor::text FROM ${source}))`,
    ];
  },
});

export interface Traces {
  /** The alliances that hold a seat, a request or chat of the guild. */
  readonly allianceIds: readonly string[];
  /** The live battles that it is fighting against other guilds, on either side. */
  readonly duelIds: readonly string[];
}

/** The lookup of `deleteGuild`. */
export async function findTraces(database: Database, { id }: Seen): Promise<Traces> {
  const rows = await database.$queryRaw<{ id: string }[]>`
    SELECT alliance_id AS id FROM memberships WHERE guild_id = ${id}::uuid
    UNION SELECT alliance_id FROM alliance_requests WHERE guild_id = ${id}::uuid
    UNION SELECT alliance_id FROM chat WHERE guild_id = ${id}::uuid`;
  const duels = await database.battle.findMany({
    where: { live: true, settledAt: null, OR: [{ defenderId: id }, { guildId: id, defenderId: { not: null } }] },
    select: { id: true },
  });
  return { allianceIds: rows.map((row) => row.id), duelIds: duels.map((duel) => duel.id) };
}

/**
 * Leaves a blank document, the ledger, the battles and its places on closed leaderboards, under an id that nothing
 * ties to a person any more.
 * Its command must have `findTraces` as its lookup: it then takes a turn alone, so no row is written beside the erasing.
 */
export function deleteGuild(draft: Draft, { allianceIds, duelIds }: Traces): void {
  requireLiving(draft);
  for (const { id, live, defenderId } of draft.state.pending.values()) {
    // A battle against another guild goes on to its result, so that deleting is no way out of a defeat.
    if (defenderId !== null) continue;
    settle(draft, { id, status: 'failed', failure: 'The guild was deleted.' });
    if (live) draft.tell({ kind: LIVE_BATTLE, id }, VOID_BATTLE, {});
  }
  for (const id of duelIds) draft.tell({ kind: LIVE_BATTLE, id }, FORFEIT_BATTLE, {});
  withdrawFromArena(draft);
  endSessions(draft);
  refreshWorlds(draft);
  draft.forfeit();
  const { holdings: _, ledgerLength: __, version: ___, ...blank } = UNFOUNDED;
  // Its worlds must still hear that it has left its alliance.
  const { worldIds } = draft.document;
  // An attack that is still being fought moves its defender's rating by this guild's.
  const arena = draft.state.pending.size > 0 ? draft.document.arena : null;
  draft.update({ ...blank, worldIds, arena, deletedAt: draft.now });
  draft.remember({ saves: new Map() });
  draft.writes.push(erase({ worldIds }));
  for (const id of allianceIds) draft.tell({ kind: ALLIANCE, id }, GUILD_GONE, {});
}
