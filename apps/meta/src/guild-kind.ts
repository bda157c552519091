import { type ActorKind, handlerTables } from '#actors';
import { GUILD, now } from '#platform';
import type { Database } from '#store';
import { admit } from './account/sessions.js';
import { GuildDraft } from './guild/draft.js';
import { type Handler, message } from './guild/handlers.js';
import { dueTimer, RUN_LAZY_TIMERS, runLazyTimers } from './guild/lazy-timers.js';
import { guildLoader } from './guild/load.js';
import type { GuildPlugins, ReadContext } from './guild/read-context.js';
import type { GuildState } from './guild/state.js';
import type { Presence } from './presence/presence.js';
import type { Releases } from './releases/releases.js';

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
    const context = { id, now: now(), call };
    plugins.guard({ id, now: context.now, state, context, release: releases.live, plugins }, 'player.call', {
      op,
      clientVersion,
    });
  },
  commandBeforeRead: (state, now) => (dueTimer(state, now, releases.live) ? RUN_LAZY_TIMERS : undefined),
  ...handlerTables<GuildState, ReadContext, GuildDraft>(
    {
      reader: (state, context) => ({
        id: context.id,
        now: context.now,
        state,
        context,
        release: releases.live,
        plugins,
      }),
      decide: (state, context, command) =>
        new GuildDraft(state, context, releases.live, plugins).decide((draft) => {
          runLazyTimers(draft);
          return command(draft);
        }),
    },
    [...handlers, presence.handler, message(RUN_LAZY_TIMERS, () => ({}))],
  ),
});
