import { type Router, writer } from '#actors';
import { GUILD, now } from '#platform';
import { Problem } from '#protocol';
import type { Database } from '#store';
import type { GuildDraft } from '../guild/draft.js';
import { type Handler, message } from '../guild/handlers.js';
import { type ReadContext, requireLiving } from '../guild/read-context.js';
import type { Ban } from '../guild/state.js';
import { endSessions } from './session-rows.js';

const LIFT_BAN = 'account.liftBan';
const LIFTS_PER_SWEEP = 200;

/** Stores a ban or, if `reason` is unset, deletes it. */
const writeBan = writer<{ reason?: string; until?: Date | null; at?: Date }>({
  columns: { reason: 'text', until: 'timestamptz', at: 'timestamptz' },
  key: () => '',
  sql: (source) => [
    `INSERT INTO bans (guild_id, reason, until, at) SELECT * FROM ${source} WHERE reason IS NOT NULL
     ON CONFLICT (guild_id) DO UPDATE SET reason = excluded.reason, until = excluded.until, at = excluded.at`,
    `DELETE FROM bans WHERE guild_id = ANY (ARRAY(SELECT actor FROM ${source} WHERE reason IS NULL))`,
  ],
});

export function activeBan({ state, now }: ReadContext): Ban | null {
  const { ban } = state.document;
  return ban && now < (ban.until ?? Infinity) ? ban : null;
}

/** Bans a guild, replacing any earlier ban. `until` is in Unix milliseconds, or null for a permanent ban. */
export function ban(
  draft: GuildDraft,
  { reason, until = null }: { reason: string; until?: number | null | undefined },
): void {
  requireLiving(draft);
  if (until !== null && until <= draft.now) throw new Problem('invalid_input', 'until: must be in the future');
  draft.update({ ban: { reason, until, at: draft.now } });
  draft.writes.push(writeBan({ reason, until: until === null ? null : new Date(until), at: new Date(draft.now) }));
  endSessions(draft);
  draft.emit('guild.banned', { reason, until });
}

/** Does nothing to a guild that is not banned. */
export function unban(draft: GuildDraft): void {
  requireLiving(draft);
  if (!draft.document.ban) return;
  draft.update({ ban: null });
  draft.writes.push(writeBan({}));
  draft.emit('guild.unbanned', {});
}

function liftIfOver(draft: GuildDraft): void {
  if (draft.document.ban && !activeBan(draft)) unban(draft);
}

export function refuseBanned(draft: GuildDraft): void {
  liftIfOver(draft);
  if (!draft.document.ban) return;
  const { reason, until: end } = draft.document.ban;
  const until = end === null ? null : new Date(end).toISOString();
  const detail = `The guild is banned ${until ? `until ${until}` : 'for good'}: ${reason}`;
  throw new Problem('banned', detail, undefined, { reason, until });
}

/** `until` is in milliseconds; null ends the mute. */
export function mute(draft: GuildDraft, until: number | null): void {
  requireLiving(draft);
  draft.update({ mutedUntil: until });
}

/** Lifts expired bans even if their guilds never sign in, so that plugins get the event. */
export async function liftEndedBans(database: Database, router: Router): Promise<void> {
  const ended = await database.ban.findMany({ where: { until: { lte: new Date(now()) } }, take: LIFTS_PER_SWEEP });
  await Promise.all(ended.map(({ guildId: id }) => router.call({ kind: GUILD, id, op: LIFT_BAN, input: {} }, true)));
}

export const bans: Handler[] = [message(LIFT_BAN, liftIfOver)];
