// What handlers are given, whichever actor they run in.
import type { Logger } from 'pino';
import type { z } from 'zod';
import type { Goods } from '#actors';
import type { Calendar, GuildFormula, Pack, Reward, TeamSpec } from '#content';
import type { Contract, ledgerPage } from '#contract';
import type { Database, Prisma } from '#store';
import type { EnvVariable } from '../env.js';
import type { NameClaim, WantedName } from '../names/claims.js';
import type { Blocks } from '../plugin.js';
import type { TextFilter } from '../text/text-filter.js';
import type { Ranking, RankingKey, RankingPosition, RankingSource } from '../rankings.js';
import type { StoredGuild } from './guild.js';

/** No handler changes data in place: what it is given is frozen. */
export type Frozen<Value> = Value extends object ? { readonly [Key in keyof Value]: Frozen<Value[Key]> } : Value;

/** A side of a battle, as ids. */
export type Team = Frozen<TeamSpec>;

type BuiltInKinds = { [Kind in keyof Pack as Pack[Kind] extends unknown[] ? Kind : never]: Pack[Kind] };
type Entries<C extends Contract> = { [Kind in keyof C['content']]: z.output<C['content'][Kind]['schema']> } & {
  [Kind in keyof BuiltInKinds]: BuiltInKinds[Kind][number];
};

export interface OverlayView {
  readonly id: string;
  readonly calendar: Calendar | undefined;
  /** Undefined if it is for everyone. */
  readonly requires: GuildFormula | undefined;
  /** The ids of the entries that it adds, by kind. */
  readonly adds: Readonly<Record<string, readonly string[]>>;
  /** Whether it is part of this content. */
  readonly isRunning: boolean;
}

/** The live release with the overlays that run: in a guild those that it has, and elsewhere those for everyone. */
export interface Content<C extends Contract> {
  readonly hash: string;
  /** The release without any overlay, which is the same for every guild and shared actor. */
  readonly base: Content<C>;
  readonly settings: Pack['settings'];
  /** A plugin's section of `pack.yaml`. */
  settingsOf<Schema extends z.ZodType>(contract: {
    readonly name: string;
    readonly settings: Schema;
  }): Frozen<z.output<Schema>>;
  /** The same release, typed for another plugin's kinds of content. Without that plugin they have no entries. */
  of<Other extends Contract>(contract: Other): Content<Other>;
  /** What a function makes of this release, such as an index. It runs once for each, so define it at the top of a file. */
  derived<Value>(make: (content: Content<C>) => Value): Value;
  /** Refuses with `not_found` if there is no such entry. */
  get<Kind extends keyof Entries<C> & string>(kind: Kind, id: string): Entries<C>[Kind];
  find<Kind extends keyof Entries<C> & string>(kind: Kind, id: string): Entries<C>[Kind] | undefined;
  /** Whether each asset is in this release. A retired one is not. */
  hasGoods(goods: Goods): boolean;
  /** Refuses with `not_found` unless `hasGoods` holds. */
  requireGoods(goods: Goods): void;
  /** `get` and `find` also give the goods and loot tables of overlays that do not run. This refuses those too. */
  requireShown(kind: keyof Entries<C> & string, id: string): void;
  /** All of the pack's overlays. Those that do not run are a secret from players. */
  readonly overlays: readonly OverlayView[];
  /** The entries that any of them adds, for work that follows its end. It is slow, so call it in `derived`. */
  addedByOverlays<Kind extends keyof Entries<C> & string>(
    kind: Kind,
  ): readonly { readonly entry: Entries<C>[Kind]; readonly overlay: OverlayView }[];
  /** In the order of their ids. */
  list<Kind extends keyof Entries<C> & string>(kind: Kind): readonly Entries<C>[Kind][];
}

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

/** The sockets that have subscribed to one of the plugin's `topics`. Telling them is one publish, however many they are. */
export interface TopicAudience {
  /** `PLUGIN.KEY:ID`. */
  readonly topic: string;
  /** Guilds that must not hear it. */
  readonly except?: readonly string[] | undefined;
}

export interface GuildSummary {
  readonly name: string;
  readonly holdings: Goods;
  /** When its mute ends, if it is muted. */
  readonly mutedUntil: number | null;
}

export interface BaseContext<C extends Contract> {
  /** In milliseconds since 1970. Use it in place of `Date.now()`: tests move it, and it is guarded against jumps. */
  readonly now: number;
  readonly content: Content<C>;
  readonly log: Logger;
  /** The word filter, for any text that one player shows another. */
  readonly textFilter: TextFilter;
  /** A provider of any plugin's Nest module. */
  inject<Service>(token: (abstract new (...args: never[]) => Service) | string | symbol): Service;
  /** The value of a variable in the plugin's `env`, or undefined if it is not set. */
  env<Value>(variable: EnvVariable<Value>): Value | undefined;
  hasPlugin(name: string): boolean;
  /** A push that is not numbered, and is lost if nobody is connected. In a command it follows the commit. */
  notify<Name extends keyof C['pushes'] & string>(
    to: Iterable<string> | 'everyone' | TopicAudience,
    push: Name,
    data: Frozen<z.input<C['pushes'][Name]>>,
  ): void;
  /** Ends these guilds' subscriptions to one of the plugin's `topics`. In a command it follows the commit. */
  dropListeners(topic: string, guildIds: readonly string[]): void;
}

/** For code that may wait, and changes nothing: queries and lookups. */
export interface ReadContext<C extends Contract> extends BaseContext<C> {
  /** For the plugin's own tables. */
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
  /** Each of these guilds that exists and has not been deleted. */
  guilds(ids: readonly string[]): Promise<Map<string, GuildSummary>>;
  /** The same, for the names alone. */
  guildNames(ids: readonly string[]): Promise<Map<string, string>>;
  /** Up to `limit` living guilds as they were last committed, in the order of their ids, which is random. It wakes none. */
  scanGuilds(page: { readonly after?: string | undefined; readonly limit: number }): Promise<StoredGuild<C, unknown>[]>;
  /** A `position` in the table `ledger` up to which no row can still appear. It waits for the commits under way. */
  ledgerEnd(): Promise<number>;
  /** A board, sorted in this process's memory. Read it before the next `await`, since it changes in place. */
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
  /** The same for goods that are new to the game, each for a guild. */
  postGoods(
    reason: string,
    deliveries: readonly Delivery<Goods>[],
    transaction: Prisma.TransactionClient,
  ): Promise<void>;
  /** The same for whole rewards. Their tables are rolled as they arrive. */
  postRewards(
    reason: string,
    deliveries: readonly Delivery<Partial<Reward>>[],
    transaction: Prisma.TransactionClient,
  ): Promise<void>;
  /** Refuses a name that is reserved, looks like another of its kind, or is offensive. See `claimName`. */
  checkName(wanted: WantedName): Promise<NameClaim>;
  /**
   * Among `otherIds`, or else among all guilds. Nothing that a guild sends may reach its `blockers`, and it must not
   * learn of that. Empty without a block list.
   */
  blocksBetween(guildId: string, otherIds?: readonly string[]): Promise<Blocks>;
  /** Those of these guilds that have a socket open. */
  online(ids: readonly string[]): Promise<Set<string>>;
}

export interface CallOptions {
  /** By default one that follows from the request's key and the call's place, so a repeated flow repeats no step. */
  readonly idempotencyKey?: string;
  /** The call may run twice without harm, so it needs no key. */
  readonly repeatable?: boolean;
  /** It stands for the player's request: it takes that key, and a repeat is recognised by the request's input. */
  readonly asRequest?: boolean;
  /** The receiver first takes the messages that already wait for it. */
  readonly afterMessages?: boolean;
}

export interface Delivery<Input> {
  /** The receiver's id. */
  readonly id: string;
  readonly input: Input;
}

/** For code that runs outside any actor's turn, and so may wait for actors: flows, tasks, chores and routes. */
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
