import { type Context, type Handler as ActorHandler, handlersFor } from '#actors';
import { worldContract } from '#plugins/world/contract';
import type { World } from '#worldmap';
import type { Effects } from './logic/effects.js';
import type { WorldActors } from './world-actors.js';

/** Queries go to the world's other actors, because the logic actor's table may hold uncommitted changes. */
export interface WorldReader {
  readonly actors: WorldActors;
  /** The guild that is asking, or that sent the message. */
  readonly guildId: string;
}

/** A command changes the world in place, and logic undoes whatever does not commit. */
export interface WorldDraft extends WorldReader {
  readonly world: World;
  readonly seed: string;
  readonly effects: Effects;
  readonly context: Context;
}

export type Handler = ActorHandler<WorldReader, WorldDraft>;

export const { query, command, message } = handlersFor<WorldReader, WorldDraft>();
export const { operations, messages } = worldContract;
