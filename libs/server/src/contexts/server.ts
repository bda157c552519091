// What handlers are given, whichever actor they run in.
import type { Logger } from 'pino';
import type { z } from 'zod';
import type { Goods } from '#actors';
import type { Reward, TeamSpec } from '#content';
import type { Contract, ledgerPage } from '#contract';
import type { Database, Prisma } from '#store';
import type { EnvVariable } from '../env.js';
import type { NameClaim, WantedName } from '../names/claims.js';
import type { Blocks } from '../plugin.js';
import type { TextFilter } from '../text/text-filter.js';
import type { Ranking, RankingKey, RankingPosition, RankingSource } from '../rankings.js';
import type { Content } from './content.js';
import type { StoredGuild } from './guild.js';

/** A deeply read-only value. All data that a handler is given is frozen. */
export type Frozen<Value> = Value extends object ? { readonly [Key in keyof Value]: Frozen<Value[Key]> } : Value;

/** One side of a battle, described by content ids. */
export type Team = Frozen<TeamSpec>;

/** One of a contract's `messages`. */
export interface MessageRef {
  readonly name: string;
  readonly to: string;
  readonly input: z.ZodType;
  readonly output?: z.ZodType;
  readonly readOnly?: boolean;
}

export type MessageInput<M extends { readonly input: z.ZodType }> = Frozen<z.input<M['input']>>;
export type MessageOutput<M> = M extends { readonly output: infer Output extends z.ZodType }
  ? z.output<Output>
  : unknown;

/** A kind of shared actor, as `defineActor` gives it. */
export interface ActorRef<State = unknown> {
  readonly kind: string;
  readonly state: z.ZodType<State>;
}

/**
 * The sockets that have subscribed to one of the plugin's `topics`. Notifying them takes one publish, however many
 * there are.
 */
export interface TopicAudience {
  /** The topic's full name, as `PLUGIN.KEY:ID`. */
  readonly topic: string;
  /** The ids of guilds that must not get the push. */
  readonly except?: readonly string[] | undefined;
}

export interface GuildSummary {
  readonly name: string;
  readonly holdings: Goods;
  /** When its mute ends, or null if it is not muted. */
  readonly mutedUntil: number | null;
}

export interface BaseContext<C extends Contract> {
  /**
   * The time in milliseconds since 1970. Use it in place of `Date.now()`, since tests can move it and it ignores jumps
   * of the system's clock.
   */
  readonly now: number;
  readonly content: Content<C>;
  readonly log: Logger;
  /** The word filter, for any text that one player shows another. */
  readonly textFilter: TextFilter;
  /** Gets a provider of any plugin's Nest `module`. */
  inject<Service>(token: (abstract new (...args: never[]) => Service) | string | symbol): Service;
  /** The value of a variable in the plugin's `env`, or undefined if it is not set. */
  env<Value>(variable: EnvVariable<Value>): Value | undefined;
  /** True under `guildhall/testing`, where a plugin should not call a real outside service. */
  readonly isTestServer: boolean;
  hasPlugin(name: string): boolean;
  /**
   * Sends a push to these guilds, to everyone or to a topic. Unlike with `push`, a client that is offline never gets
   * it. In a command, it is sent after the commit.
   */
  notify<Name extends keyof C['pushes'] & string>(
    to: Iterable<string> | 'everyone' | TopicAudience,
    push: Name,
    data: Frozen<z.input<C['pushes'][Name]>>,
  ): void;
  /** Ends these guilds' subscriptions to one of the plugin's `topics`. In a command, that happens after the commit. */
  dropSubscribers(topic: string, guildIds: readonly string[]): void;
}

/** The context of queries and lookups, which may wait and cannot change anything. */
export interface ReadContext<C extends Contract> extends BaseContext<C> {
  /** The database client, for the plugin's own tables. */
  readonly database: Database;
  /** Asks another plugin one of its contract's `queries`. Gives undefined if the game lacks that plugin. */
  ask<Q extends { readonly name: string; readonly input: z.ZodType; readonly output: z.ZodType }>(
    query: Q,
    input: MessageInput<Q>,
  ): Promise<z.output<Q['output']> | undefined>;
  /** The committed state and holdings of shared actors, by id. One that has stored nothing is left out. */
  load<State>(
    actor: ActorRef<State>,
    ids: readonly string[],
  ): Promise<Map<string, { readonly state: Frozen<State>; readonly holdings: Goods }>>;
  /** A summary of each of these guilds, by id. Missing and deleted guilds are left out. */
  guilds(ids: readonly string[]): Promise<Map<string, GuildSummary>>;
  /** Like `guilds`, for the names alone. */
  guildNames(ids: readonly string[]): Promise<Map<string, string>>;
  /**
   * Reads guilds as they were last committed, in one query and without loading their actors. Missing and deleted guilds
   * are left out. Each `state` is this plugin's.
   */
  readGuilds(ids: readonly string[]): Promise<Map<string, StoredGuild<C, unknown>>>;
  /**
   * Pages through all guilds that are not deleted, as they were last committed and without loading their actors. They
   * come in the order of their ids, which is random.
   */
  scanGuilds(page: { readonly after?: string | undefined; readonly limit: number }): Promise<StoredGuild<C, unknown>[]>;
  /**
   * The highest `position` in the table `ledger` up to which every row is committed. It waits for the commits that are
   * under way.
   */
  ledgerEnd(): Promise<number>;
  /** A board, sorted in this process's memory. Read it before the next `await`, since it is updated in place. */
  ranking<Entry extends RankingPosition, Key extends RankingKey>(
    source: RankingSource<Entry, Key>,
    key: Key,
  ): Promise<Ranking<Entry>>;
  /** Runs a message's handler now, and gives its reply. In a query or a lookup, the message must be `readOnly`. */
  call<M extends MessageRef>(
    message: M,
    id: string,
    input: MessageInput<M>,
    options?: CallOptions,
  ): Promise<MessageOutput<M>>;
  /** Stores messages for delivery, if and only if a transaction on the plugin's own tables commits. */
  post<M extends MessageRef>(
    message: M,
    deliveries: readonly Delivery<MessageInput<M>>[],
    transaction: Prisma.TransactionClient,
  ): Promise<void>;
  /** Like `post`, but grants new goods to guilds. */
  postGoods(
    reason: string,
    deliveries: readonly Delivery<Goods>[],
    transaction: Prisma.TransactionClient,
  ): Promise<void>;
  /** Like `postGoods`, for whole rewards. Their loot tables are rolled on arrival. */
  postRewards(
    reason: string,
    deliveries: readonly Delivery<Partial<Reward>>[],
    transaction: Prisma.TransactionClient,
  ): Promise<void>;
  /** Refuses a name that is reserved, looks like another of its kind, or is offensive. See `claimName`. */
  checkName(wanted: WantedName): Promise<NameClaim>;
  /**
   * Who blocks this guild and whom it blocks, among `otherIds` or else among all guilds. Deliver nothing from a guild
   * to its `blockers`, and do not tell it so. Both lists are empty if no plugin has `blocks`.
   */
  blocksBetween(guildId: string, otherIds?: readonly string[]): Promise<Blocks>;
  /** Those of these guilds that have a socket open. */
  online(ids: readonly string[]): Promise<Set<string>>;
}

export interface CallOptions {
  /**
   * By default it is derived from the request's key and the call's position in the flow, so a repeated flow repeats no
   * step.
   */
  readonly idempotencyKey?: string;
  /** The call may run twice without harm, so it needs no key. */
  readonly repeatable?: boolean;
  /**
   * Forwards the player's request: the call takes that request's idempotency key, and a repeat is recognised by the
   * request's input.
   */
  readonly asRequest?: boolean;
  /** The receiver first handles the messages that are already waiting for it. */
  readonly afterMessages?: boolean;
}

export interface Delivery<Input> {
  /** The receiver's id. */
  readonly id: string;
  readonly input: Input;
}

/**
 * The context of flows, tasks, chores and routes. They run outside any actor, so they may call actors' commands and
 * wait for them.
 */
export interface ServerContext<C extends Contract> extends ReadContext<C> {
  /** Here the transaction may be left out. */
  post<M extends MessageRef>(
    message: M,
    deliveries: readonly Delivery<MessageInput<M>>[],
    transaction?: Prisma.TransactionClient,
  ): Promise<void>;
  postGoods(
    reason: string,
    deliveries: readonly Delivery<Goods>[],
    transaction?: Prisma.TransactionClient,
  ): Promise<void>;
  postRewards(
    reason: string,
    deliveries: readonly Delivery<Partial<Reward>>[],
    transaction?: Prisma.TransactionClient,
  ): Promise<void>;
}

export type LedgerPage = z.output<typeof ledgerPage>;
