import type { ActorKind } from '#actors';
import { GUILD } from '#platform';
import type { Database } from '#store';
import type { Releases } from '../releases/releases.js';
import { wire } from '../rules/handlers.js';
import { admit } from '../sessions/sessions.js';
import { Draft } from './draft.js';
import type { Handler } from './handlers.js';
import { guildLoader } from './load.js';
import type { GuildState } from './state.js';

export const guildKind = (database: Database, releases: Releases, handlers: Handler[]): ActorKind<GuildState> => ({
  name: GUILD,
  load: guildLoader(database),
  admit,
  ...wire(Draft, releases, handlers),
});
