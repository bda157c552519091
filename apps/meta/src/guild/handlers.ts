import { type Handler as ActorHandler, handlersFor } from '#actors';
import type { GuildDraft } from './draft.js';
import type { ReadContext } from './read-context.js';

export type Handler = ActorHandler<ReadContext, GuildDraft>;

export const { query, flow, command, commandWithLookup, message } = handlersFor<ReadContext, GuildDraft>();
