import type { DynamicModule, Type } from '@nestjs/common';
import type { z } from 'zod';
import type { Role } from '#platform';
import type { Contract } from '#contract';
import type { Mechanic } from '#sim';
import type { SharedActor } from './actor.js';
import type { Chore, Job, RawRoute, Task } from './background.js';
import type { BotBehaviour } from './bots/bot.js';
import type { Effects } from './contexts/actor.js';
import type { Content } from './contexts/content.js';
import type {
  BattleEnd,
  Guards,
  Guild,
  GuildData,
  GuildEvent,
  GuildReader,
  Reservation,
  UnitBonus,
} from './contexts/guild.js';
import type { BaseContext, ReadContext, ServerContext } from './contexts/server.js';
import type { EnvVariable } from './env.js';
import type { Listeners, MessageHandlers, Operations, Timers, Upgrade } from './handler-types.js';
import type { QueryHandlers, StoredData } from './stored-data.js';
import type { WordFilter, WordLists } from './text/word-filter.js';

/** A guild as a guard or a fact gets it: it can neither wait nor change anything. */
export type GuildSnapshot<C extends Contract, State> = BaseContext<C> & Omit<GuildData<State>, 'view'>;

/** An event of any actor, as an observer gets it. */
export interface ObservedEvent {
  readonly name: string;
  readonly data: unknown;
  /** `guild`, or the kind of the shared actor that emitted it. */
  readonly actorKind: string;
  readonly actorId: string;
  readonly at: number;
  /** The guild's facts that are `onEvents` and have a value, as in `{ arms: { prices: 'low' } }`. */
  readonly facts?: Readonly<Record<string, unknown>> | undefined;
}

/**
 * Handles the events of all actors by name pattern, for example to export them. Like a listener, it runs in the event's
 * commit.
 */
export interface Observer<C extends Contract> {
  /** The names of the events. A name that ends in `*` matches every event that begins with the rest. */
  readonly events: readonly string[];
  handle(context: BaseContext<C> & Effects<C>, event: ObservedEvent): void;
}

/** A listener whose events are chosen by content, as those of counters are. */
export interface ContentListener<C extends Contract, State> {
  /** The names of the events to handle. It is called once for each release. */
  events(content: Content<C>): Iterable<string>;
  handle(guild: Guild<C, State>, event: GuildEvent): void;
}

/** A guild has opened its first socket on any gateway, or has closed its last. */
export interface PresenceChange {
  readonly guildId: string;
  readonly online: boolean;
}

/** The ids of the guilds that block a guild, and of those that it blocks. */
export interface Blocks {
  readonly blockers: readonly string[];
  readonly blocked: readonly string[];
}

export interface Rules<C extends Contract, State, Used> extends StoredData<C, State> {
  /** A handler for each of the contract's operations, except those that its `actors` handle. */
  readonly operations?: Operations<C, State>;
  /** A handler for each of the contract's messages to guilds. */
  readonly messages?: MessageHandlers<C, 'guild', GuildReader<C, State>, Guild<C, State>>;
  /** A handler for each of the contract's queries, which other plugins call with `ask`. */
  readonly queries?: QueryHandlers<C>;
  /** The handlers that `schedule` can name. */
  readonly timers?: Timers<Guild<C, State>>;
  /**
   * Handlers of a guild's events, run in the order of the plugins. If one throws, only its changes are undone, and its
   * event is parked for an operator.
   */
  readonly listeners?: Listeners<C | Used, Guild<C, State>>;
  readonly contentListener?: ContentListener<C, State>;
  readonly observer?: Observer<C>;
  /**
   * Computes each of the contract's facts. For a fact that has a value for each entry of a kind, `id` names the entry.
   */
  readonly facts?: {
    readonly [Name in keyof C['facts']]: (guild: GuildSnapshot<C, State>, id: string) => number | boolean | string;
  };
  /** Checks that run before an action of the kernel, and refuse it by throwing a `Problem`. */
  readonly guards?: {
    readonly [Name in keyof Guards]?: (guild: GuildSnapshot<C, State>, action: Guards[Name]) => void;
  };
  /**
   * Is called, in batches, when guilds go online or offline. It may wait. After a crash, a change may be reported twice
   * or not at all.
   */
  readonly presence?: (server: ServerContext<C>, changes: readonly PresenceChange[]) => unknown;
  /** Answers `blocksBetween`, for a plugin that keeps a block list. A game can have one such plugin. */
  readonly blocks?: (server: ReadContext<C>, guildId: string, otherIds?: readonly string[]) => Promise<Blocks>;
  /** The vessels and artifacts that the plugin has in use elsewhere. */
  readonly reservations?: (guild: GuildSnapshot<C, State>) => readonly Reservation[];
  /**
   * The perks and modifiers that the plugin adds to a vessel's unit. In `roster.preview`, `ranks` holds the ranks that
   * the player wants to try. Otherwise it is empty.
   */
  readonly unitBonuses?: (
    guild: GuildSnapshot<C, State>,
    vesselId: string,
    ranks: Readonly<Record<string, number>>,
  ) => readonly UnitBonus[];
  /** The highest value that the vessel can reach of the rank `id`, or undefined if that rank is not this plugin's. */
  readonly highestRank?: (guild: GuildSnapshot<C, State>, vesselId: string, id: string) => number | undefined;
  /** The power that `roster.stats` shows for a unit, as a whole number. A game can have one such plugin. */
  readonly unitPower?: (guild: GuildSnapshot<C, State>, attributes: Readonly<Record<string, number>>) => number;
  /** The kinds of battle that it can start, each with a handler that runs in the commit that settles one. */
  readonly battles?: Readonly<
    Record<string, (guild: Guild<C, State>, battle: BattleEnd<never>) => { ratingChange?: number | null } | void>
  >;
  /** Its battle actions and effect components, from `guildhall/sim`. */
  readonly mechanics?: readonly Mechanic[];
  /** What sockets can subscribe to, each as `PLUGIN.KEY:ID`. A handler refuses a guild by throwing a `Problem`. */
  readonly topics?: Readonly<Record<string, (guild: GuildReader<C, State>, id: string) => unknown>>;
  /** Whether the guild may read a battle, and its replay, in which it did not fight. */
  readonly showsBattle?: (guild: GuildReader<C, State>, battleId: string) => boolean | Promise<boolean>;
  /** Replaces the game's word filter. It is called once for each release, with the pack's lists. */
  readonly wordFilter?: (lists: WordLists) => WordFilter;
  /** Its kinds of shared actor, from `defineActor`. */
  readonly actors?: readonly SharedActor[];
  readonly jobs?: Readonly<Record<string, Job<C>>>;
  readonly tasks?: Readonly<Record<string, Task<C>>>;
  readonly chores?: Readonly<Record<string, Chore<C>>>;
  readonly routes?: readonly RawRoute<C>[];
  /** The environment variables that its handlers read. A wrong one stops the start of a meta process. */
  readonly env?: readonly EnvVariable[];
  /**
   * Returns an error message for each setting that is missing or wrong, such as a secret from the environment. Any
   * message stops a meta process from starting. Other roles, and commands that only read the config, do not call it.
   */
  readonly checkSettings?: () => Iterable<string>;
  /** Its bots' behaviours, as `() => import('./bots.js')`. That file is loaded only where bots play. */
  readonly bots?: () => Promise<{ default: readonly BotBehaviour<never>[] }>;
  /** A Nest module. Its providers live in each meta process, and handlers get them with `inject`. */
  readonly module?: Type | DynamicModule;
  /** Roles that a game runs only if some plugin needs them, with the kinds of actor that each hosts for it. */
  readonly hosts?: Partial<Record<Role, readonly string[]>>;
}

export type PluginDefinition<C extends Contract, State, Used> = {
  /** Its part of each guild's document: an object whose every field has a default. 64 KiB at most, as JSON. */
  readonly state?: z.ZodType<State>;
  /** The steps that bring stored state up to date, oldest first. Only append to this list. */
  readonly upgrades?: readonly Upgrade[];
  /** The contracts of other plugins whose events it listens to. Those plugins may be absent. */
  readonly uses?: readonly Used[];
} & Rules<C, NoInfer<State>, Used>;

/** What `definePlugin` returns. */
export interface Plugin<C extends Contract = Contract> extends PluginDefinition<Contract, unknown, Contract> {
  readonly name: string;
  readonly contract: C;
}

/** Joins a contract with its handlers. List the result in the `plugins` of `guildhall.config.ts`. */
export function definePlugin<C extends Contract, State, Used extends Contract = never>(
  contract: C,
  definition: { readonly state: z.ZodType<State> } & PluginDefinition<C, State, Used>,
): Plugin<C>;
export function definePlugin<C extends Contract, Used extends Contract = never>(
  contract: C,
  definition: { readonly state?: undefined } & PluginDefinition<C, object, Used>,
): Plugin<C>;
export function definePlugin(contract: Contract, definition: object): Plugin {
  return { ...definition, name: contract.name, contract };
}
