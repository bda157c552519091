import * as rules from '../rules/handlers.js';
import type { Draft } from './draft.js';
import type { GuildState } from './state.js';

export type Handler = rules.Handler<GuildState, Draft>;
export type Seen = rules.Seen<GuildState>;

export const { read, command, informed, internal } = rules.handlersFor<GuildState, Draft>();
