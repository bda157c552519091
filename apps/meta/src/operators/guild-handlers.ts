// What a guild's own actor does for operators. Each change commits together with its row of the audit log.
import { now, type PushBus } from '#platform';
import { admin } from '#protocol/admin';
import type { TimelineSource } from '#server';
import type { Database } from '#store';
import { activeBan } from '../account/bans.js';
import type { GuildDraft } from '../guild/draft.js';
import { type Handler, query } from '../guild/handlers.js';
import { type ReadContext, requireLiving } from '../guild/read-context.js';
import type { GuildDocument } from '../guild/state.js';
import { guildView } from '../guild/view.js';
import { grantHandler } from './grants.js';
import { revocations } from './revocations.js';

export const future = (time: number | null) => (time !== null && time > now() ? new Date(time).toISOString() : null);

export function banView(guild: ReadContext) {
  const ban = activeBan(guild);
  return ban && { reason: ban.reason, at: new Date(ban.at).toISOString(), until: future(ban.until) };
}

/** What plugins add to operators' views of guilds. A plugin that fails to say is left out. */
export interface PlayerDetails {
  searchFields(slices: GuildDocument['plugins']): object;
  /** With `plugins`, which holds each one's state. */
  playerFields(guild: ReadContext): Promise<object>;
  readonly timeline: Readonly<Record<string, TimelineSource<ReadContext>>>;
}

/** Gives the empty reply. */
export function record(draft: GuildDraft, details: object = {}): Record<string, never> {
  draft.audit({ target: draft.id, details });
  return {};
}

export const forOperators = (database: Database, bus: PushBus, details: PlayerDetails): Handler[] => [
  query(admin.getPlayer, async (guild) => {
    requireLiving(guild);
    const { document, saves, sessions } = guild.state;
    const [fields, online] = await Promise.all([details.playerFields(guild), bus.heard([guild.id])]);
    return admin.getPlayer.output.parse({
      ...fields,
      guild: guildView(guild),
      document: { ...document },
      saves: Array.from(saves, ([key, { version, bytes }]) => ({ key, version, bytes })),
      online: online.size > 0,
      sessions: sessions.size,
      ban: banView(guild),
      mutedUntil: future(document.mutedUntil),
      foundedAt: new Date(document.foundedAt).toISOString(),
    });
  }),

  grantHandler(database),
  ...revocations,
];
