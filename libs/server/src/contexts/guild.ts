// What a plugin's handlers are given when they run in a guild's actor.
import type { z } from 'zod';
import type { Goods } from '#actors';
import type { Grants, GuildFormula, Reward } from '#content';
import type { BattleView, Contract, GuildView, LineupSlot, PityView } from '#contract';
import type { Awarded } from '../rewards.js';
import type { ActorChanges, ActorData, ActorReads, GrantOptions, Siblings } from './actor.js';
import type { BaseContext, Frozen, ReadContext, ServerContext, Team } from './server.js';

export interface GuildEvent {
  readonly name: string;
  readonly data: unknown;
}

export interface GuildData<State> extends ActorData<State> {
  readonly name: string;
  readonly foundedAt: number;
  /** What it owes, by asset. Its income of that asset settles this first. */
  readonly debts: Goods;
  readonly isBanned: boolean;
  /** Only messages that ask for it, and battles that were under way, reach a deleted guild. */
  readonly isDeleted: boolean;
  /** When its mute ends, if it is muted. */
  readonly mutedUntil: number | null;
  readonly lineup: readonly LineupSlot[];
  /** The encounters that it has won. */
  readonly cleared: readonly string[];
  readonly pendingBattles: number;
  /** Whether a `fields.condition` holds. A missing one does. With an event, the formula can also read that. */
  meets(condition: GuildFormula | undefined, event?: GuildEvent): boolean;
  /** Refuses with `locked` unless the condition holds. `what` begins the refusal's sentence. */
  require(condition: GuildFormula | undefined, what: string): void;
  /** The value of a `fields.formula`. */
  evaluate(formula: GuildFormula, event?: GuildEvent): number;
  /** One of the facts that formulas read, the kernel's or any plugin's. That of an absent plugin is 0. */
  fact<Value extends number | boolean | string = number>(name: string, id?: string): Value;
  /** What `GET /v1/guild` gives. In a command, the listeners of its events so far run first, so that it is up to date. */
  view(): GuildView;
  /** The team that a lineup fields, by default the current one. Refuses if it cannot fight. */
  team(lineup?: readonly LineupSlot[]): Team;
  /** The same, for a team that sets out now: it refuses reserved vessels, and leaves reserved artifacts behind. */
  availableTeam(lineup?: readonly LineupSlot[]): Team;
  /** A team that was stored earlier, as the live release fields it. Gives undefined if a unit of it is retired. */
  underLiveRelease(team: Team): Team | undefined;
  /** How near the guild is to the pity of a table, and of those that it nests. Secret tables are left out unless asked for. */
  pityOf(lootTableId: string, options?: { readonly withSecret?: boolean }): PityView[];
  /** For each unit, an attribute as it stands when a battle begins, before an enemy has done anything to it. */
  attributeOf(team: Team, attributeId: string): number[];
  /** The same for several attributes, at the cost of one. */
  attributesOf(team: Team, attributeIds: readonly string[]): number[][];
  /** Each unit's power, as `roster.stats` shows it. Null if no plugin has `unitPower`. */
  powersOf(team: Team): (number | null)[];
}

export interface BattleOptions extends Partial<Reward> {
  /** A key of the plugin's `battles`. */
  readonly kind: string;
  /** The other side. The guild fights with its current lineup. */
  readonly team: Team;
  readonly cost?: Goods;
  /** The guild that the other side belongs to, which may then see the battle. */
  readonly defenderId?: string;
  /** Kept with the battle, and handed to its kind's handler when it ends. No client sees it. */
  readonly data?: unknown;
  /** It counts for nothing: it emits no `battle.` event, and neither spends nor recharges a spell. */
  readonly isFriendly?: boolean;
  readonly clock?: 'realtime' | 'tactics';
  readonly gridId?: string;
}

/** How a battle that a plugin began has ended. */
export interface BattleEnd<Data = unknown> {
  readonly id: string;
  readonly defenderId: string | null;
  /** Null if it failed, and was refunded. */
  readonly winner: 'a' | 'b' | 'draw' | null;
  /** What each side dealt to the other's units, without overkill. It is worked out from the log when it is read. */
  readonly damage: { readonly a: number; readonly b: number };
  readonly data: Data;
}

/** Vessels and artifacts that a plugin has in use elsewhere. They can neither fight at home nor be changed or sold. */
export interface Reservation {
  readonly vesselIds: readonly string[];
  readonly artifactIds?: readonly string[] | undefined;
  /** Completes `"VESSEL" is …` in a refusal. */
  readonly reason: string;
}

/** What a plugin adds to the unit of a vessel, in every team that the guild fields from then on. */
export interface UnitBonus {
  readonly perkId?: string | undefined;
  readonly modifiers?: Frozen<Grants['modifiers']> | undefined;
  /** How often the modifiers count; by default once. */
  readonly times?: number;
}

/** What the kernel asks plugins before it acts. A guard refuses by throwing a `Problem`. */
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
  /** For what the player cannot ask for again: its choice may go past the limit of those that wait. */
  readonly neverRefuses?: boolean;
}

export interface TimerOptions {
  readonly key?: string;
  readonly lazy?: boolean;
  /** A lazy timer is then also due once the guild plays under another release or other overlays, and its time may be `NEVER`. */
  readonly orOnRelease?: boolean;
}

/** Another guild, as it was last committed. */
export interface StoredGuild<C extends Contract, State>
  extends BaseContext<C>, Omit<GuildData<State>, 'view' | 'pendingBattles'> {
  /** When its player last made a request or had a socket open, to within five minutes. */
  readonly lastSeenAt: number;
}

/** A guild, in a query or a lookup. */
export interface GuildReader<C extends Contract, State> extends ReadContext<C>, GuildData<State>, ActorReads {
  /** Each of these guilds that exists and has not been deleted. It takes one query, and wakes none of them. */
  readGuilds(ids: readonly string[]): Promise<Map<string, StoredGuild<C, State>>>;
}

/** A guild, in a flow. Its data is as it was when the flow began. */
export interface GuildFlow<C extends Contract, State>
  extends ServerContext<C>, Omit<GuildReader<C, State>, keyof ServerContext<C>> {}

/** A guild, in a command, a message, a timer or a listener. */
export interface Guild<C extends Contract, State>
  extends
    BaseContext<C>,
    GuildData<State>,
    ActorChanges<C, State>,
    Siblings<GuildReader<C, State>, GuildFlow<C, State>> {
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
  /** A numbered push, which a client that reconnects catches up on. */
  push<Name extends keyof C['pushes'] & string>(push: Name, data: Frozen<z.input<C['pushes'][Name]>>): void;
  /**
   * Takes in the message's goods as `receive` does, and tells the client with `goods.received`. The part of them that
   * `excess` gives is written off as `forfeited`, and left out of the push and the result.
   */
  receiveAndPush(reason: string, reference?: string, excess?: (goods: Goods) => Goods): Goods;
  /** Gives the guild its default name. Its player can choose another at once and for free, but not the old one. */
  resetName(): void;
  /** Pays the cost and queues the battle. A win pays the reward. */
  startBattle(options: BattleOptions): BattleView;
}
