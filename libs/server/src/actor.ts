import type { z } from 'zod';
import type { Goods } from '#actors';
import type { Contract, KernelEvents } from '#contract';
import type { Actor, ActorReader } from './contexts/actor.js';
import type { ActorRef, Frozen, ReadContext } from './contexts/server.js';
import type { AnyHandler } from './handlers.js';
import type { MessageHandlers, OperationHandler, Timers, Upgrade } from './handler-types.js';

export type ActorOperations<C extends Contract, State, Cache = undefined> = {
  readonly [Key in keyof C['operations']]?: OperationHandler<
    C['operations'][Key],
    ActorReader<C, State, Cache>,
    Actor<C, State, Cache>
  >;
};

export interface ActorDefinition<C extends Contract, Kind extends string, State, Cache> {
  /** The name of this kind of actor. It must be unique in the game, and must never change, because it is stored. */
  readonly kind: Kind;
  /** The schema of its state: a `z.object` in which every field has a default. */
  readonly state: z.ZodType<State>;
  readonly upgrades?: readonly Upgrade[];
  /**
   * How its actors get their ids. With `named`, the default, any text of 1 to 128 characters is an id, and its actor
   * begins with the default state. With `generated`, only the actors that `create` has made exist, and any other id is
   * refused with `not_found`.
   */
  readonly ids?: 'named' | 'generated';
  /** Gives the id of the actor that should handle one of its `operations`, from that operation's input. */
  idOf?(input: never): string;
  /** Loads what the actor keeps in memory as `cache`. It runs each time the actor is loaded. */
  loadCache?(server: ReadContext<C>, id: string, state: Frozen<State>): Promise<Cache>;
  /** Runs before each operation, and may refuse it before any idempotency key is looked at. */
  admit?(actor: ActorReader<C, State, Cache>, operationName: string): void;
  readonly operations?: NoInfer<ActorOperations<C, State, Cache>>;
  readonly messages?: NoInfer<MessageHandlers<C, Kind, ActorReader<C, State, Cache>, Actor<C, State, Cache>>>;
  readonly timers?: NoInfer<Timers<Actor<C, State, Cache>>>;
  /** Runs when one of its messages was refused, and the goods are back in its holdings. */
  returned?(actor: Actor<C, State, Cache>, refusal: KernelEvents['goods.returned'] & { goods: Goods }): void;
}

/** What `defineActor` returns. List it in the plugin's `actors`. */
export interface SharedActor<State = unknown> extends ActorRef<State> {
  readonly upgrades?: readonly Upgrade[];
  readonly ids?: 'named' | 'generated';
  readonly idOf?: (input: never) => string;
  readonly loadCache?: (server: never, id: string, state: never) => Promise<unknown>;
  readonly admit?: (actor: never, operationName: string) => void;
  readonly operations?: Readonly<Record<string, AnyHandler>>;
  readonly messages?: Readonly<Record<string, AnyHandler>>;
  readonly timers?: Readonly<Record<string, AnyHandler>>;
  readonly returned?: AnyHandler;
}

/**
 * Defines a kind of actor that belongs to no single guild, such as an alliance or an auction. Each such actor has its
 * own state, holdings and ledger.
 */
export function defineActor<C extends Contract, const Kind extends string, State, Cache>(
  contract: C,
  definition: { readonly loadCache: unknown } & ActorDefinition<C, Kind, State, Cache>,
): SharedActor<State>;
export function defineActor<C extends Contract, const Kind extends string, State>(
  contract: C,
  definition: { readonly loadCache?: undefined } & ActorDefinition<C, Kind, State, undefined>,
): SharedActor<State>;
export function defineActor(_contract: Contract, definition: object): SharedActor {
  return definition as SharedActor;
}
