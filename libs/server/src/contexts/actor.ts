// What guilds and shared actors have in common.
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

/** For the types of `withLookup` and `flow` alone. No context has this field at run time. */
export interface Siblings<Reader, Flow> {
  readonly siblings?: { readonly reader: Reader; readonly flow: Flow };
}

export interface ActorData<State> {
  readonly id: string;
  readonly state: Frozen<State>;
  /** Amounts by asset, none of them zero. */
  readonly holdings: Goods;
  /** The id of the guild or shared actor that is calling or that sent the message. Empty for anyone else. */
  readonly senderId: string;
  /** The name of the operator who is calling, if one is. */
  readonly operator: string | undefined;
}

export interface ActorReads {
  /** The entry of a collection under a key. */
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
  /** They leave the sender's holdings now. If the receiver refuses, they come back. */
  readonly goods: Goods;
  /** For the sender's ledger. */
  readonly reason: string;
  readonly reference?: string;
}

export interface GrantOptions {
  /** For what was promised under an earlier release: goods may be retired, and a table that is gone gives nothing. */
  readonly allowRetired?: boolean;
}

/** What any command can do. All of it is committed together or, if the handler throws, none. */
export interface Effects<C extends Contract> {
  /** Its listeners run in the same commit, once this handler has returned. */
  emit<Name extends keyof C['events'] & string>(event: Name, data: Frozen<z.input<C['events'][Name]>>): void;
  /** Sends a message, which is handled once, in this sender's order. */
  send<M extends MessageRef>(message: M, id: string, input: MessageInput<M>): void;
  /** Runs one of the plugin's `tasks` after the commit, until it succeeds. */
  enqueue(task: string, input: unknown): void;
  /** Stores a new shared actor whose kind has generated ids, and gives its id. */
  create<State>(actor: ActorRef<State>, state: Partial<Frozen<State>>): string;
  /** Changes the plugin's own tables, through functions that `writer` made. */
  write(...writes: Write[]): void;
  /** Says that this command changes the row of an id on a board, so that every process's `ranking` reads it again. */
  rerank(source: { readonly name: string }, board: string, id: string): void;
  /** The same for every board, final ones too. A guild's renaming or deletion does so by itself. */
  rerankEverywhere(id: string): void;
  /** For caches and hints only: after a crash it may never run. */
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
  /** Brings goods into the game. Gives what arrived, which differs where a guild's duplicate has turned into something. */
  grant(goods: Goods, reason: string, reference?: string, options?: GrantOptions): Goods;
  send<M extends MessageRef>(message: M, id: string, input: MessageInput<M>, options?: SendOptions): void;
  /** Sends goods to a guild, which needs no handler for them. A deleted guild sends them back. */
  give(guildId: string, goods: Goods, reason: string): void;
  /** Takes in the goods of the message that is being handled. Its handler must do so exactly once, or refuse. */
  receive(reason: string, reference?: string): Goods;
  /** Runs one of the `timers` once, no sooner than `at`. It replaces any timer of this plugin with the same `key`. */
  schedule(timer: string, input: unknown, at: number, options?: { readonly key?: string }): void;
  cancel(key: string): void;
  put<Value>(collection: Collection<Value>, key: string, value: Frozen<Value>): void;
  remove(collection: Collection<unknown>, key: string): void;
}

/** What a shared actor keeps in memory beside its state, such as rows of the plugin's own tables. */
export interface Cached<Cache> {
  readonly cache: Cache;
}

/** A shared actor, in a query or a lookup. */
export interface ActorReader<C extends Contract, State, Cache = undefined>
  extends ReadContext<C>, ActorData<State>, ActorReads, Cached<Cache> {}

/** A shared actor, in a command. */
export interface Actor<C extends Contract, State, Cache = undefined>
  extends
    BaseContext<C>,
    ActorData<State>,
    ActorChanges<C, State>,
    Cached<Cache>,
    Siblings<ActorReader<C, State, Cache>, never> {
  /** Merges into the cache, once this command is committed. The command itself writes the matching rows. */
  setCache(changes: Partial<Cache>): void;
}

/** An operator's request that names no guild, in a query or a lookup. */
export interface OperatorReader<C extends Contract> extends ReadContext<C> {
  readonly operator: string;
}

/** An operator's change that names no guild. It is committed together with its row of the audit log. */
export interface OperatorContext<C extends Contract>
  extends BaseContext<C>, Effects<C>, Siblings<OperatorReader<C>, OperatorReader<C> & ServerContext<C>> {
  readonly operator: string;
}
