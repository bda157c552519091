// What a plugin's handlers are given when they run in a guild's actor.
import type { z } from 'zod';
import type { Goods } from '#actors';
import type { Grants, GuildFormula, Reward } from '#content';
import type { BattleView, Contract, GuildView, LineupSlot, PityView } from '#contract';
import type { Awarded } from '../rewards.js';
import type { ActorChanges, ActorData, ActorReads, GrantOptions, RelatedContexts } from './actor.js';
import type { BaseContext, Frozen, ReadContext, ServerContext, Team } from './server.js';

export interface GuildEvent {
  readonly name: string;
  readonly data: unknown;
}

export interface GuildData<State> extends ActorData<State> {
  readonly name: string;
  readonly foundedAt: number;
  /** What the guild owes after a refund or a revocation, by asset. Income of that asset pays off the debt first. */
  readonly debts: Goods;
  readonly isBanned: boolean;
  /**
   * A deleted guild gets only the messages that are marked `evenIfDeleted`, and the ends of battles that were under
   * way.
   */
  readonly isDeleted: boolean;
  /** When its mute ends, or null if it is not muted. */
  readonly mutedUntil: number | null;
  readonly lineup: readonly LineupSlot[];
  /** The ids of the encounters that it has won. */
  readonly cleared: readonly string[];
  readonly pendingBattles: number;
  /**
   * Whether a `fields.condition` holds for this guild. An undefined condition holds. Given an `event`, the formula can
   * read it too.
   */
  meets(condition: GuildFormula | undefined, event?: GuildEvent): boolean;
  /**
   * Refuses with `locked` unless the condition holds. `what` names the locked thing in the error, such as `The shop
   * "market"`.
   */
  require(condition: GuildFormula | undefined, what: string): void;
  /** The value of a `fields.formula`. */
  evaluate(formula: GuildFormula, event?: GuildEvent): number;
  /**
   * Reads a fact, which is a named value that formulas can use, from the kernel or any plugin. A fact of an absent
   * plugin is 0.
   */
  fact<Value extends number | boolean | string = number>(name: string, id?: string): Value;
  /** What `GET /v1/guild` gives. In a command, the listeners of its events so far run first, so that it is up to date. */
  view(): GuildView;
  /** Builds the battle team for a lineup, by default the current one. Refuses if the lineup cannot fight. */
  team(lineup?: readonly LineupSlot[]): Team;
  /**
   * Like `team`, for a team that is about to fight or march: it refuses reserved vessels, and leaves out reserved
   * artifacts.
   */
  availableTeam(lineup?: readonly LineupSlot[]): Team;
  /**
   * Adapts a stored team to the live release, without its retired perks and items. Returns undefined if a vessel or a
   * relic is retired.
   */
  underLiveRelease(team: Team): Team | undefined;
  /**
   * The guild's pity counters for a loot table and the tables nested in it. Secret tables are left out unless
   * `withSecret` is set.
   */
  pityOf(lootTableId: string, options?: { readonly withSecret?: boolean }): PityView[];
  /** For each unit, an attribute as it stands when a battle begins, before an enemy has done anything to it. */
  attributeOf(team: Team, attributeId: string): number[];
  /** Like `attributeOf`, for several attributes in one pass. */
  attributesOf(team: Team, attributeIds: readonly string[]): number[][];
  /** Each unit's power, as `roster.stats` shows it. Null if no plugin has `unitPower`. */
  powersOf(team: Team): (number | null)[];
}

export interface BattleOptions extends Partial<Reward> {
  /** A key of the plugin's `battles`. */
  readonly kind: string;
  /** The opposing team. The guild fights with its current lineup. */
  readonly team: Team;
  readonly cost?: Goods;
  /** The guild that owns the opposing team. It can then read the battle too. */
  readonly defenderId?: string;
  /** Kept with the battle, and handed to its kind's handler when it ends. No client sees it. */
  readonly data?: unknown;
  /** A friendly battle emits no `battle.` event, and neither spends nor recharges a spell. */
  readonly isFriendly?: boolean;
  readonly clock?: 'realtime' | 'tactics';
  readonly gridId?: string;
}

/** How a battle that a plugin began has ended. */
export interface BattleEnd<Data = unknown> {
  readonly id: string;
  readonly defenderId: string | null;
  /** The guild that began the battle is side `a`. Null if the battle failed, and its cost was refunded. */
  readonly winner: 'a' | 'b' | 'draw' | null;
  /** What each side dealt to the other's units, without overkill. It is worked out from the log when it is read. */
  readonly damage: { readonly a: number; readonly b: number };
  readonly data: Data;
}

/** Vessels and artifacts that a plugin has in use elsewhere. They can neither fight at home nor be changed or sold. */
export interface Reservation {
  readonly vesselIds: readonly string[];
  readonly artifactIds?: readonly string[] | undefined;
  /** Why they are reserved, such as `away on a march`. It ends the error message `"VESSEL" is …`. */
  readonly reason: string;
}

/** What a plugin adds to the unit of a vessel, in every team that the guild fields from then on. */
export interface UnitBonus {
  readonly perkId?: string | undefined;
  readonly modifiers?: Frozen<Grants['modifiers']> | undefined;
  /** How often the modifiers count; by default once. */
  readonly times?: number;
}

/** The actions that a plugin can veto, each with what its guard is given. A guard refuses by throwing a `Problem`. */
export interface Guards {
  /** A signed-in player calls any operation. A refusal spends no idempotency key. Keep it quick. */
  'player.call': { readonly op: string; readonly clientVersion: string | undefined };
  'battle.start': { readonly kind: string; readonly encounterId: string | null };
  /** The guild is about to sell, use up or send away copies, or to dismiss a vessel. `holdings` is what would be left. */
  'goods.giveUp': { readonly goods: Goods; readonly holdings: Goods };
  'vessel.recruit': { readonly vesselId: string };
  'guild.rename': { readonly name: string };
}

export interface AwardOptions extends GrantOptions {
  /**
   * Use this for a reward that the player cannot claim again. Its choice is added even if the limit of waiting choices
   * is reached.
   */
  readonly neverRefuses?: boolean;
}

export interface TimerOptions {
  /** A later timer with the same key replaces this one, and `cancel` takes it. */
  readonly key?: string;
  readonly lazy?: boolean;
  /** Also run this lazy timer when the guild's release or overlays change. Its time may then be `NEVER`. */
  readonly orOnRelease?: boolean;
}

/** Another guild, as it was last committed. */
export interface StoredGuild<C extends Contract, State>
  extends BaseContext<C>, Omit<GuildData<State>, 'view' | 'pendingBattles'> {
  /** When its player last made a request or had a socket open, to within five minutes. */
  readonly lastSeenAt: number;
}

/** A guild as a query or a lookup gets it: it may wait, and cannot change anything. */
export interface GuildReader<C extends Contract, State> extends ReadContext<C>, GuildData<State>, ActorReads {
  /**
   * Reads other guilds as they were last committed, each with this plugin's `state`. Missing and deleted ones are left
   * out.
   */
  readGuilds(ids: readonly string[]): Promise<Map<string, StoredGuild<C, State>>>;
}

/** A guild as a flow gets it. Its data is a snapshot from the start of the flow. */
export interface GuildFlow<C extends Contract, State>
  extends
    Omit<ServerContext<C>, 'readGuilds'>,
    Omit<GuildReader<C, State>, Exclude<keyof ServerContext<C>, 'readGuilds'>> {}

/** A guild as a command, a message, a timer or a listener gets it: it may make changes, and cannot wait. */
export interface Guild<C extends Contract, State>
  extends
    BaseContext<C>,
    GuildData<State>,
    ActorChanges<C, State>,
    RelatedContexts<GuildReader<C, State>, GuildFlow<C, State>> {
  /**
   * A `lazy` timer is kept in the guild's document, and runs before the first call or message that the guild gets
   * after `at`. So a period can end for a million guilds without a write. It needs a `key`, and cannot have a lookup.
   */
  schedule(timer: string, input: unknown, at: number, options?: TimerOptions): void;
  cancel(key: string, options?: { readonly lazy?: boolean }): void;
  /** Rolls a reward's loot and grants it. A choice waits for the player to pick. */
  award(reward: Partial<Reward>, reason: string, reference?: string, options?: AwardOptions): Awarded;
  /** Takes goods back, even those in use, and never refuses. What the guild lacks becomes a debt. */
  revoke(goods: Goods, reason: string, reference?: string): { taken: Goods; owed: Goods };
  /**
   * Undoes a `revoke`: cancels what is still owed of these goods, and grants the rest, even if it is retired. Give it
   * the same reference, so that what an operator has forgiven is left out.
   */
  restore(goods: Goods, reason: string, reference?: string): void;
  /**
   * Sends one of the contract's `pushes` to the guild's clients. A client that reconnects gets those that it has
   * missed.
   */
  push<Name extends keyof C['pushes'] & string>(push: Name, data: Frozen<z.input<C['pushes'][Name]>>): void;
  /**
   * Like `receive`, and also pushes `goods.received` to the client. Any goods that `excess` returns are destroyed with
   * the reason `forfeited`, and left out of the push and the result.
   */
  receiveAndPush(reason: string, reference?: string, excess?: (goods: Goods) => Goods): Goods;
  /** Gives the guild its default name. Its player can choose another at once and for free, but not the old one. */
  resetName(): void;
  /** Pays the cost and queues the battle. A win pays the reward. */
  startBattle(options: BattleOptions): BattleView;
}
