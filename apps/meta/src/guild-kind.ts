import { type ActorKind, type Context, handlerTables } from '#actors';
import { GUILD, now } from '#platform';
import type { Database } from '#store';
import { admit } from './account/sessions.js';
import { GuildDraft } from './guild/draft.js';
import { type Handler, message } from './guild/handlers.js';
import { dueTimer, RUN_LAZY_TIMERS, runLazyTimers } from './guild/lazy-timers.js';
import { guildLoader } from './guild/load.js';
import { releaseOf } from './guild/overlays.js';
import type { GuildPlugins, ReadContext } from './guild/read-context.js';
import type { GuildState } from './guild/state.js';
import type { Presence } from './presence/presence.js';
import type { Releases } from './releases/releases.js';

/**
 * Caches the last release that was chosen, since one call needs it for the guard, for lazy timers and for its handler.
 */
let lastReader: ReadContext | undefined;

function readerOf(state: GuildState, context: Context, releases: Releases, plugins: GuildPlugins): ReadContext {
  const guild = { id: context.id, now: context.now, state, context, release: releases.live, plugins };
  const last = lastReader;
  const isSame =
    last?.state === state && last.id === guild.id && last.now === guild.now && last.release.base === guild.release;
  guild.release = isSame ? last.release : releaseOf(guild);
  return (lastReader = guild);
}

export const guildKind = (
  database: Database,
  releases: Releases,
  plugins: GuildPlugins,
  presence: Presence,
  handlers: readonly Handler[],
): ActorKind<GuildState> => ({
  name: GUILD,
  load: guildLoader(database),
  admit(state, call) {
    admit(state, call);
    presence.noteCall(state, call);
    const { id, op, sessionId, clientVersion } = call;
    if (sessionId === undefined || !releases.game.playerOps.has(op)) return;
    const guild = readerOf(state, { id, now: now(), call }, releases, plugins);
    plugins.guard(guild, 'player.call', { op, clientVersion });
  },
  commandBeforeRead: (state, context) =>
    state.document.timers.length > 0 &&
    dueTimer(state, context.now, readerOf(state, context, releases, plugins).release)
      ? RUN_LAZY_TIMERS
      : undefined,
  ...handlerTables<GuildState, ReadContext, GuildDraft>(
    {
      reader: (state, context) => readerOf(state, context, releases, plugins),
      decide: (state, context, command) =>
        new GuildDraft(state, context, readerOf(state, context, releases, plugins).release, plugins).decide((draft) => {
          runLazyTimers(draft);
          return command(draft);
        }),
    },
    [...handlers, presence.handler, message(RUN_LAZY_TIMERS, () => ({}))],
  ),
});
