// The parts of a handler's context that guilds and shared actors have in common.
import type { z } from 'zod';
import type { Goods, Write } from '#actors';
import type { Contract } from '#contract';
import type { Collection } from '../collection.js';
import type {
  ActorRef,
  BaseContext,
  Frozen,
  LedgerPage,
  MessageInput,
  MessageRef,
  ReadContext,
  ServerContext,
} from './server.js';

/** Lets `withLookup` and `flow` infer the types of their contexts. No context has this field at run time. */
export interface RelatedContexts<Reader, Flow> {
  readonly related?: { readonly reader: Reader; readonly flow: Flow };
}

export interface ActorData<State> {
  readonly id: string;
  readonly state: Frozen<State>;
  /** What the actor owns: amounts by asset, none of them zero. */
  readonly holdings: Goods;
  /** The id of the guild or shared actor that is calling or that sent the message. Empty for anyone else. */
  readonly senderId: string;
  /** The name of the operator who is calling, if one is. */
  readonly operator: string | undefined;
}

export interface ActorReads {
  /** Reads one entry of a collection. */
  get<Value>(collection: Collection<Value>, key: string): Promise<Value | undefined>;
  /** Up to `limit` entries (50 by default, 1,000 at most) after a key, in the order of the keys' bytes. */
  list<Value>(
    collection: Collection<Value>,
    page?: { readonly after?: string | undefined; readonly limit?: number },
  ): Promise<{ key: string; value: Value }[]>;
  /** Its ledger, newest first. */
  ledger(page: { readonly before?: number | undefined; readonly limit: number }): Promise<LedgerPage>;
}

export interface SendOptions {
  /** Goods to send with the message. They leave the sender's holdings now, and come back if the receiver refuses. */
  readonly goods: Goods;
  /** The reason that the sender's ledger shows. */
  readonly reason: string;
  readonly reference?: string;
}

export interface GrantOptions {
  /**
   * Use this for a reward that was earned under an earlier release. Retired goods are then allowed, and a loot table
   * that no longer exists gives nothing.
   */
  readonly allowRetired?: boolean;
}

/** The effects that any command can have. They are committed together, and none happens if the handler throws. */
export interface Effects<C extends Contract> {
  /** Emits one of the contract's `events`. Its listeners run in the same commit, once this handler has returned. */
  emit<Name extends keyof C['events'] & string>(event: Name, data: Frozen<z.input<C['events'][Name]>>): void;
  /** Sends a message, which is handled once, in this sender's order. */
  send<M extends MessageRef>(message: M, id: string, input: MessageInput<M>): void;
  /** Runs one of the plugin's `tasks` after the commit, until it succeeds. */
  enqueue(task: string, input: unknown): void;
  /** Stores a new shared actor whose kind has generated ids, and gives its id. */
  create<State>(actor: ActorRef<State>, state: Partial<Frozen<State>>): string;
  /** Changes the plugin's own tables, through functions that `writer` made. */
  write(...writes: Write[]): void;
  /** Reports that this command changes an id's row on a board, so that every process reloads it into its `ranking`. */
  rerank(source: { readonly name: string }, board: string, id: string): void;
  /**
   * Like `rerank`, for every board, final ones included. The kernel does this itself when a guild is renamed or
   * deleted.
   */
  rerankEverywhere(id: string): void;
  /** Runs a function once the commit has succeeded. A crash can skip it, so use it only for caches and hints. */
  afterCommit(hook: () => unknown): void;
  /** For an operator's change, replaces what the audit log says of it: by default the actor's id and the input. */
  audit(entry: { readonly target?: string | undefined; readonly details?: object }): void;
}

/** What a command can do to its own actor. */
export interface ActorChanges<C extends Contract, State> extends Effects<C> {
  /** Merges these fields into the state, which must then fit its schema. */
  set(changes: Partial<Frozen<State>>): void;
  /** Takes goods out of the game, with ledger rows. Refuses with `insufficient_holdings` if they are not there. */
  pay(goods: Goods, reason: string, reference?: string): void;
  /**
   * Creates goods in this actor's holdings, with ledger rows. Returns what was added, which differs from `goods` if a
   * guild's duplicate vessel or guildmaster was converted.
   */
  grant(goods: Goods, reason: string, reference?: string, options?: GrantOptions): Goods;
  send<M extends MessageRef>(message: M, id: string, input: MessageInput<M>, options?: SendOptions): void;
  /** Sends goods to a guild, which needs no handler for them. A deleted guild sends them back. */
  give(guildId: string, goods: Goods, reason: string): void;
  /**
   * Adds the goods of the current message to the holdings. The handler of a message with goods must call this exactly
   * once, or refuse.
   */
  receive(reason: string, reference?: string): Goods;
  /** Runs one of the `timers` once, no sooner than `at`. It replaces any timer of this plugin with the same `key`. */
  schedule(timer: string, input: unknown, at: number, options?: { readonly key?: string }): void;
  /** Cancels the timer with this key, if there is one. */
  cancel(key: string): void;
  /** Adds or replaces an entry of a collection. */
  put<Value>(collection: Collection<Value>, key: string, value: Frozen<Value>): void;
  remove(collection: Collection<unknown>, key: string): void;
}

/** What a shared actor keeps in memory beside its state, such as rows of the plugin's own tables. */
export interface Cached<Cache> {
  readonly cache: Cache;
}

/** A shared actor as a query or a lookup gets it: it may wait, and cannot change anything. */
export interface ActorReader<C extends Contract, State, Cache = undefined>
  extends ReadContext<C>, ActorData<State>, ActorReads, Cached<Cache> {}

/** A shared actor as a command gets it: it may make changes, and cannot wait. */
export interface Actor<C extends Contract, State, Cache = undefined>
  extends
    BaseContext<C>,
    ActorData<State>,
    ActorChanges<C, State>,
    Cached<Cache>,
    RelatedContexts<ActorReader<C, State, Cache>, never> {
  /** Merges into the cache, once this command is committed. The command itself writes the matching rows. */
  setCache(changes: Partial<Cache>): void;
}

/** The context of a query or a lookup for an operator's operation that has no `guildId`. */
export interface OperatorReader<C extends Contract> extends ReadContext<C> {
  readonly operator: string;
}

/**
 * The context of an operator's command that has no `guildId`. It is committed together with its row of the audit log.
 */
export interface OperatorContext<C extends Contract>
  extends BaseContext<C>, Effects<C>, RelatedContexts<OperatorReader<C>, OperatorReader<C> & ServerContext<C>> {
  readonly operator: string;
}
