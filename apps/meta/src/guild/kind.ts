import type { ActorKind, Command, Read } from '#actors';
import { GUILD } from '#platform';
import type { Database } from '#store';
import type { Releases } from '../releases/releases.js';
import { admit } from '../sessions/sessions.js';
import { Draft } from './draft.js';
import type { Handler } from './handlers.js';
import { loadGuild } from './load.js';
import type { GuildState } from './state.js';

export function guildKind(database: Database, releases: Releases, handlers: Handler[]): ActorKind<GuildState> {
  const reads: Record<string, Read<GuildState>> = {};
  const commands: Record<string, Command<GuildState>> = {};
  for (const handler of handlers) {
    if ('read' in handler) {
      reads[handler.op] = (state, input, { id }) => handler.read({ id, state, release: releases.live }, input);
    } else {
      commands[handler.op] = (state, input, context) => {
        const draft = new Draft(state, context, releases.live);
        return draft.decide(handler.rule(draft, input));
      };
    }
  }
  return { name: GUILD, load: (id) => loadGuild(database, id), admit, reads, commands };
}
