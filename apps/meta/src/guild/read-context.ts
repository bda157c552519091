import type { Context } from '#actors';
import { Problem } from '#protocol';
import type { BattleEnd, Blocks, Guards, Reservation, TextFilter, UnitBonus } from '#server';
import type { Draft, EventBus } from '../drafts/draft.js';
import type { Release } from '../releases/release.js';
import type { GuildState } from './state.js';

/** What the kernel asks the game's plugins about a guild, without knowing which they are. */
export interface GuildPlugins extends EventBus {
  /** Throws if any plugin objects. */
  guard<Name extends keyof Guards>(guild: ReadContext, name: Name, action: Guards[Name]): void;
  /** Throws if a plugin's handler fails, unless the answer is only `forDisplay`. */
  reservations(guild: ReadContext, forDisplay?: boolean): readonly Reservation[];
  /** Which of these guilds block this one, and which it blocks. */
  blocks(guild: ReadContext, otherIds: readonly string[]): Promise<Blocks>;
  /** Whether any plugin lets the guild read a battle in which it did not fight. */
  showsBattle(guild: ReadContext, battleId: string): Promise<boolean>;
  /** The word filter, which a plugin may have replaced. */
  textFilter(guild: ReadContext): TextFilter;
  unitBonuses(guild: ReadContext, vesselId: string, ranks?: Readonly<Record<string, number>>): readonly UnitBonus[];
  /** Returns undefined if no plugin has such a rank for the vessel. */
  highestRank(guild: ReadContext, vesselId: string, id: string): number | undefined;
  readonly ratesPower: boolean;
  /** Returns null if no plugin rates power. */
  unitPower(guild: ReadContext, attributes: Readonly<Record<string, number>>): number | null;
  /** Returns undefined if no plugin of the game has that fact. */
  fact(guild: ReadContext, name: string, id: string): number | boolean | string | undefined;
  /** The handler of a lazy timer, unless its plugin is absent. It must be given a draft. */
  timer(op: string): ((draft: ReadContext, input: unknown) => unknown) | undefined;
  /** Tells the rankings that the guild's name has changed or was erased. */
  renamed(draft: Draft<unknown>): void;
  /** The handler of a kind of battle, unless its plugin is absent. It must be given a draft. */
  battleEnd(
    kind: string,
  ): ((draft: ReadContext, end: BattleEnd) => { ratingChange?: number | null } | undefined) | undefined;
}

/** What a query or a lookup can read. A draft also satisfies this type. */
export interface ReadContext {
  readonly id: string;
  readonly now: number;
  readonly state: GuildState;
  readonly context: Context;
  readonly release: Release;
  readonly plugins: GuildPlugins;
}

export function requireLiving({ id, state: { document } }: ReadContext): void {
  if (document.version === 0) throw new Problem('not_found', `There is no guild ${id}.`);
  if (document.deletedAt !== null) throw new Problem('not_found', `Guild ${id} has been deleted.`);
}
