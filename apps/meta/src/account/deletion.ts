import { writer } from '#actors';
import { FORFEIT_BATTLE, LIVE_BATTLE, SETTLE_BATTLE, VOID_BATTLE } from '#battles';
import type { Database } from '#store';
import { settle } from '../battles/rules.js';
import type { GuildDraft } from '../guild/draft.js';
import { type ReadContext, requireLiving } from '../guild/read-context.js';
import { UNFOUNDED } from '../guild/state.js';
import { endSessions } from './session-rows.js';

/** Runs the plugins' lookups, and returns the function that erases their data once the document is blank. */
export type PluginEraser = (guild: ReadContext) => Promise<(draft: GuildDraft) => void>;

const erase = writer<Record<never, never>>({
  columns: {},
  sql: (source) => {
    const guilds = `ANY (ARRAY(SELECT actor FROM ${source}))`;
    return [
      ...['identities', 'saves', 'bans', 'last_seen'].map((table) => `DELETE FROM ${table} WHERE guild_id = ${guilds}`),
      `DELETE FROM challenges WHERE challenger_id = ${guilds}`,
      `DELETE FROM live_commands WHERE battle_id = ANY (ARRAY(
         SELECT id FROM battles WHERE guild_id = ${guilds} AND live AND defender_id IS NULL))`,
      `DELETE FROM receipts WHERE actor_id = ${guilds}`,
      ...['collection_entries', 'names'].map((table) => `DELETE FROM ${table} WHERE owner_id = ${guilds}`),
      // This deletes the guild's timers and parked events. Messages with goods stay, since the audit counts them.
      `DELETE FROM outbox WHERE receiver_id = ${guilds} AND receiver_kind = 'guild' AND sender_id = receiver_id
         AND goods = '{}' AND op <> '${SETTLE_BATTLE}'`,
      `UPDATE ledger SET reference = NULL WHERE owner_id = ${guilds} AND reason LIKE 'operator.%'`,
      `UPDATE audit_log SET target = NULL, reason = '', details = '{}'
       WHERE target = ANY (ARRAY(SELECT actor::text FROM ${source}))`,
    ];
  },
});

/**
 * The lookup of a deletion, which gives the function that carries it out. A command with a lookup takes a turn alone,
 * so no row is written beside the erasing.
 */
export async function prepareDeletion(database: Database, erasePlugins: PluginEraser, guild: ReadContext) {
  const { id } = guild;
  const duels = await database.battle.findMany({
    where: { live: true, settledAt: null, OR: [{ defenderId: id }, { guildId: id, defenderId: { not: null } }] },
    select: { id: true },
  });
  const eraseForPlugins = await erasePlugins(guild);
  return (draft: GuildDraft) => {
    deleteGuild(draft, duels);
    eraseForPlugins(draft);
    draft.emit('guild.deleted', {});
  };
}

/**
 * Deletes a guild. A blank document, the ledger and the battles remain, under an id that no longer identifies a person.
 */
function deleteGuild(draft: GuildDraft, duels: readonly { id: string }[]): void {
  requireLiving(draft);
  for (const { id, live, defenderId } of draft.state.pending.values()) {
    // A battle against another guild goes on to its result, so that deleting is no way out of a defeat.
    if (defenderId !== null) continue;
    settle(draft, { id, status: 'failed', failure: 'The guild was deleted.' });
    if (live) draft.tell({ kind: LIVE_BATTLE, id }, VOID_BATTLE, {});
  }
  for (const { id } of duels) draft.tell({ kind: LIVE_BATTLE, id }, FORFEIT_BATTLE, {});
  endSessions(draft);
  draft.forfeit();
  const { holdings: _, ledgerLength: __, version: ___, debts: ____, ...blank } = UNFOUNDED;
  draft.update({ ...blank, deletedAt: draft.now });
  draft.remember({ saves: new Map() });
  draft.writes.push(erase({}));
}
