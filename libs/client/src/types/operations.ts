// In each type here, `C` is the contracts of a game's own plugins. The standard ones are always known.
import type { Route } from '../routes/route.js';
import type { KindsOf, OperationsOf, PartsOf, PushesOf } from './derive.js';
import type { GameApi } from './standard.js';

/** A generated contract describes its whole game, so its types replace the standard ones. */
type Base<C> = [Extract<C, { routes: unknown }>] extends [never]
  ? GameApi
  : Extract<C, { routes: unknown }> extends { readonly api?: infer Api }
    ? NonNullable<Api>
    : never;

type Part<Whole, Key extends string> = Whole extends Record<Key, infer Type> ? Type : never;

type Standard = GameApi['operations'];
type ByName<C> = [C] extends [never] ? Standard : Part<Base<C>, 'operations'> & OperationsOf<C>;

export type OperationName<C = never> = keyof ByName<C> & string;

/** Contracts add to two of the kernel's replies. */
type Extended<Reply, Name, C> = [C] extends [never]
  ? Reply
  : Name extends 'game.bootstrap'
    ? Reply & { parts: PartsOf<C> }
    : Name extends 'content.catalogue'
      ? Reply & { kinds: KindsOf<C, CatalogueEntry> }
      : Reply;

// These two are conditional on the name, so that a generic function's declaration names them and does not write them out.
export type Input<Name extends OperationName<C>, C = never> = Name extends string
  ? Part<ByName<C>[Name], 'input'>
  : never;
export type Output<Name extends OperationName<C>, C = never> = Name extends string
  ? Extended<Part<ByName<C>[Name], 'output'>, Name, C>
  : never;
export type Pushes<C = never> = Part<Base<C>, 'pushes'> & PushesOf<C>;

export type BattleView = Output<'battles.get'>;
export type GuildView = Output<'guild.get'>;
export type Catalogue<C = never> = Output<'content.catalogue' & OperationName<C>, C>;
/** The fields that every entry of the catalogue has. */
export type CatalogueEntry = Standard['content.catalogue']['output']['kinds']['elements'][number];

export type PagedName<C = never> = {
  [Name in OperationName<C>]: 'next' extends keyof Output<Name, C> ? Name : never;
}[OperationName<C>];

type EntryOf<Page> = Extract<Page[keyof Page], readonly unknown[]>[number];
export type Item<Name extends OperationName<C>, C = never> = Name extends string ? EntryOf<Output<Name, C>> : never;

export interface CallOptions {
  /** By default each call gets a new key. Give your own to repeat a change safely after a reload or a restart. */
  idempotencyKey?: string;
  /** The transport. The default is the socket while it is open, and otherwise REST. */
  via?: 'rest' | 'socket';
  /** Stops waiting and retrying. A change that was already sent may still be applied. */
  signal?: AbortSignal;
  /** Overrides the client's `retrySeconds` for this call. */
  retrySeconds?: number;
}

/** The input may be left out if all of its fields may. */
export type Arguments<Name extends OperationName<C>, C = never> =
  Record<string, never> extends Input<Name, C>
    ? [input?: Input<Name, C>, options?: CallOptions]
    : [input: Input<Name, C>, options?: CallOptions];

export type Fields = Record<string, unknown>;

/** One attempt at an operation. */
export interface Attempt {
  readonly route: Route;
  readonly input: Fields;
  readonly idempotencyKey: string | undefined;
  readonly timeoutMs: number;
  readonly signal: AbortSignal | undefined;
}
