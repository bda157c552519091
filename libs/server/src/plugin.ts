import type { DynamicModule, Type } from '@nestjs/common';
import type { z } from 'zod';
import type { Role } from '#platform';
import type { Contract } from '#contract';
import type { Mechanic } from '#sim';
import type { SharedActor } from './actor.js';
import type { Chore, Job, RawRoute, Task } from './background.js';
import type { BotBehaviour } from './bots/bot.js';
import type { Effects } from './contexts/actor.js';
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
import type { BaseContext, Content, ReadContext, ServerContext } from './contexts/server.js';
import type { EnvVariable } from './env.js';
import type { Listeners, MessageHandlers, Operations, Timers, Upgrade } from './handler-types.js';
import type { QueryHandlers, StoredData } from './stored-data.js';
import type { WordFilter, WordLists } from './text/word-filter.js';

/** A guild, in a guard. It can be read, but neither changed nor waited on. */
export type GuildSnapshot<C extends Contract, State> = BaseContext<C> & Omit<GuildData<State>, 'view'>;

/** An event of any actor, as an observer hears it. */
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

/** Hears events by their names alone, as an exporter does. It shares their commit, as a listener does. */
export interface Observer<C extends Contract> {
  /** Names of events. `*` stands for any rest of a name. */
  readonly events: readonly string[];
  hear(context: BaseContext<C> & Effects<C>, event: ObservedEvent): void;
}

/** A listener whose events are chosen by content, as those of counters are. */
export interface ContentListener<C extends Contract, State> {
  /** Asked once for each release. Other events then cost the plugin nothing. */
  events(content: Content<C>): Iterable<string>;
  hear(guild: Guild<C, State>, event: GuildEvent): void;
}

/** A guild has opened its first socket on any gateway, or has closed its last. */
export interface PresenceChange {
  readonly guildId: string;
  readonly online: boolean;
}

/** Of some other guilds, those that block a guild and those that it blocks. */
export interface Blocks {
  readonly blockers: readonly string[];
  readonly blocked: readonly string[];
}

export interface Rules<C extends Contract, State, Used> extends StoredData<C, State> {
  /** One for each of the contract's operations, but for those that its `actors` handle. */
  readonly operations?: Operations<C, State>;
  /** One for each of the contract's messages to guilds. */
  readonly messages?: MessageHandlers<C, 'guild', GuildReader<C, State>, Guild<C, State>>;
  readonly queries?: QueryHandlers<C>;
  readonly timers?: Timers<Guild<C, State>>;
  /** They run in the order of the plugins. One that throws is undone alone, and its event is parked. */
  readonly listeners?: Listeners<C | Used, Guild<C, State>>;
  readonly contentListener?: ContentListener<C, State>;
  readonly observer?: Observer<C>;
  /** One for each of the contract's facts. `id` is that of the entry, for a fact that has a name for each. */
  readonly facts?: {
    readonly [Name in keyof C['facts']]: (guild: GuildSnapshot<C, State>, id: string) => number | boolean | string;
  };
  readonly guards?: {
    readonly [Name in keyof Guards]?: (guild: GuildSnapshot<C, State>, action: Guards[Name]) => void;
  };
  /** Is told who has come or gone, in batches. It may wait. After a crash a change may be told twice, or not at all. */
  readonly presence?: (server: ServerContext<C>, changes: readonly PresenceChange[]) => unknown;
  /** Answers `blocksBetween`, for a plugin that keeps a block list. A game can have one such plugin. */
  readonly blocks?: (server: ReadContext<C>, guildId: string, otherIds?: readonly string[]) => Promise<Blocks>;
  readonly reservations?: (guild: GuildSnapshot<C, State>) => readonly Reservation[];
  /** In `roster.preview`, `ranks` holds those that the vessel should be taken to have. Otherwise it is empty. */
  readonly unitBonuses?: (
    guild: GuildSnapshot<C, State>,
    vesselId: string,
    ranks: Readonly<Record<string, number>>,
  ) => readonly UnitBonus[];
  /** For a rank that `unitBonuses` can preview, the highest that the vessel can reach. For any other, undefined. */
  readonly highestRank?: (guild: GuildSnapshot<C, State>, vesselId: string, id: string) => number | undefined;
  /** The power that `roster.stats` shows for a unit, as a whole number. A game can have one such plugin. */
  readonly unitPower?: (guild: GuildSnapshot<C, State>, attributes: Readonly<Record<string, number>>) => number;
  /** The kinds of battle that it begins, each with what it does when one ends, in the commit that settles it. */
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
  readonly actors?: readonly SharedActor[];
  readonly jobs?: Readonly<Record<string, Job<C>>>;
  readonly tasks?: Readonly<Record<string, Task<C>>>;
  readonly chores?: Readonly<Record<string, Chore<C>>>;
  readonly routes?: readonly RawRoute<C>[];
  /** The environment variables that its handlers read. A wrong one stops the start of a meta process. */
  readonly env?: readonly EnvVariable[];
  /**
   * Gives a sentence for each setting that is missing or wrong, such as a secret from the environment. Any stops the
   * start of a meta process. Other roles, and commands that only read the config, do not need these settings.
   */
  readonly checkSettings?: () => Iterable<string>;
  /** What bots do with it, as `() => import('./bots.js')`. That file is loaded only where bots play. */
  readonly bots?: () => Promise<{ default: readonly BotBehaviour<never>[] }>;
  /** Its providers live in each meta process, and handlers get them with `inject`. */
  readonly module?: Type | DynamicModule;
  /** Roles that a game runs only if some plugin needs them, with the kinds of actor that each hosts for it. */
  readonly hosts?: Partial<Record<Role, readonly string[]>>;
}

export type PluginDefinition<C extends Contract, State, Used> = {
  /** Its part of each guild's document: an object whose every field has a default. 64 KiB at most, as JSON. */
  readonly state?: z.ZodType<State>;
  readonly upgrades?: readonly Upgrade[];
  /** The contracts of other plugins whose events it listens to. Those plugins may be absent. */
  readonly uses?: readonly Used[];
} & Rules<C, NoInfer<State>, Used>;

/** A plugin as the kernel reads it. */
export interface Plugin<C extends Contract = Contract> extends PluginDefinition<Contract, unknown, Contract> {
  readonly name: string;
  readonly contract: C;
}

/** Gives a contract its rules. The result goes into the `plugins` of `guildhall.config.ts`. */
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
