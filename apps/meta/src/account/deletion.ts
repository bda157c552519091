import { writer } from '#actors';
import type { Database } from '#store';
import { GUILD_GONE } from '../alliances/departure.js';
import { ALLIANCE } from '../alliances/state.js';
import { settle } from '../battles/rules.js';
import type { Draft } from '../guild/draft.js';
import type { Seen } from '../guild/handlers.js';
import { UNFOUNDED } from '../guild/state.js';
import { endSessions } from '../sessions/rows.js';
import { requireLiving } from './bans.js';
import { refreshWorlds } from '../world/marches.js';

const OWNED_TABLES = ['identities', 'saves', 'defences', 'standings', 'mail', 'mail_marks', 'bans', 'world_reports'];

const erase = writer<Record<string, never>>({
  columns: {},
  sql: (source) => {
    const guilds = `ANY (ARRAY(SELECT actor FROM ${source}))`;
    return [
      ...OWNED_TABLES.map((table) => `DELETE FROM ${table} WHERE guild_id = ${guilds}`),
      `DELETE FROM challenges WHERE challenger_id = ${guilds}`,
      `DELETE FROM receipts WHERE actor_id = ${guilds}`,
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
  for (const id of draft.state.pending.keys())
    settle(draft, { id, status: 'failed', failure: 'The guild was deleted.' });
  endSessions(draft);
  refreshWorlds(draft);
  draft.forfeit();
  const { holdings: _, ledgerLength: __, version: ___, ...blank } = UNFOUNDED;
  draft.update({ ...blank, deletedAt: draft.now });
  draft.remember({ saves: new Map() });
  draft.writes.push(erase({}));
  for (const id of allianceIds) draft.tell({ kind: ALLIANCE, id }, GUILD_GONE, {});
}
