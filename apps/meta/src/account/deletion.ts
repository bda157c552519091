import { writer } from '#actors';
import { LIVE_BATTLE, VOID_BATTLE } from '#platform';
import type { Database } from '#store';
import { GUILD_GONE } from '../alliances/departure.js';
import { ALLIANCE } from '../alliances/state.js';
import { settle } from '../battles/rules.js';
import type { Draft } from '../guild/draft.js';
import type { Seen } from '../guild/handlers.js';
import { UNFOUNDED } from '../guild/state.js';
import { endSessions } from '../sessions/rows.js';
import { refreshWorlds } from '../world/marches.js';
import { requireLiving } from './bans.js';

const OWNED_TABLES = ['identities', 'saves', 'defences', 'standings', 'mail', 'mail_marks', 'bans', 'world_reports'];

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

/** The lookup of `deleteGuild`: the alliances that hold a seat, a request or chat of the guild. */
export async function findTraces(database: Database, { id }: Seen): Promise<string[]> {
  const rows = await database.$queryRaw<{ id: string }[]>`
    SELECT alliance_id AS id FROM memberships WHERE guild_id = ${id}::uuid
    UNION SELECT alliance_id FROM alliance_requests WHERE guild_id = ${id}::uuid
    UNION SELECT alliance_id FROM chat WHERE guild_id = ${id}::uuid`;
  return rows.map((row) => row.id);
}

/**
 * Leaves a blank document, the ledger and the battles, under an id that nothing ties to a person any more.
 * Its command must have `findTraces` as its lookup: it then takes a turn alone, so no row is written beside the erasing.
 */
export function deleteGuild(draft: Draft, allianceIds: readonly string[]): void {
  requireLiving(draft);
  for (const { id, live } of draft.state.pending.values()) {
    settle(draft, { id, status: 'failed', failure: 'The guild was deleted.' });
    if (live) draft.tell({ kind: LIVE_BATTLE, id }, VOID_BATTLE, {});
  }
  endSessions(draft);
  refreshWorlds(draft);
  draft.forfeit();
  const { holdings: _, ledgerLength: __, version: ___, ...blank } = UNFOUNDED;
  // Its worlds must still hear that it has left its alliance.
  const { worldIds } = draft.document;
  draft.update({ ...blank, worldIds, deletedAt: draft.now });
  draft.remember({ saves: new Map() });
  draft.writes.push(erase({ worldIds }));
  for (const id of allianceIds) draft.tell({ kind: ALLIANCE, id }, GUILD_GONE, {});
}
