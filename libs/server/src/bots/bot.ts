// What a plugin's bot behaviour is written against. A bot is a client: it plays through the public API alone.
import type { z } from 'zod';
import type { Goods } from '#actors';
import type { BattleView, Contract, GuildView } from '#contract';
import type { api } from '#protocol';
import type { BotCatalogue } from './catalogue.js';

type OperationsOf<C> = C extends Contract ? Exclude<C['operations'][keyof C['operations']], { role: string }> : never;
type ByName<C> = { [O in (typeof api)[keyof typeof api] | OperationsOf<C> as O['name']]: O };
type Input<O> = O extends { input: infer Schema extends z.ZodType } ? z.input<Schema> : never;
type Output<O> = O extends { output: infer Schema extends z.ZodType } ? z.output<Schema> : never;

/** Random choices that follow from the run's seed. */
export interface BotDice {
  /** A whole number from 0 up to, but never, the limit. */
  below(limit: number): number;
  chance(share: number): boolean;
  pick<T>(options: readonly T[]): T | undefined;
}

/** One simulated player. `C` is the contracts whose operations it calls, beside the kernel's. */
export interface Bot<C extends Contract = never> {
  /** As of the last reply that held it. */
  readonly guild: GuildView;
  readonly catalogue: BotCatalogue & { kinds: PublicKinds<C> };
  readonly dice: BotDice;
  /** Calls an operation as the SDK does. A refusal with 403, 404 or 409 ends the behaviour quietly. */
  call<Name extends keyof ByName<C>>(
    name: Name,
    ...input: Record<string, never> extends Input<ByName<C>[Name]>
      ? [input?: Input<ByName<C>[Name]>]
      : [input: Input<ByName<C>[Name]>]
  ): Promise<Output<ByName<C>[Name]>>;
  affords(cost: Goods | undefined): cost is Goods;
  /** Notes what the call, if it succeeds, must put in the ledger under that reason. Fault tests check it. */
  trade<Reply>(reason: string, call: Promise<Reply>, changes: (reply: Reply) => Goods[]): Promise<Reply>;
  /** Waits for the end of the battle that a call starts. */
  fight(start: Promise<BattleView>): Promise<BattleView>;
  /** A list in which a behaviour keeps what its `verify` will check. There is none unless the run is verified. */
  notes<Note>(topic: string): Note[] | undefined;
}

/** Each entry has only the fields that its kind lists as `public`. */
type PublicKinds<C extends Contract> = [C] extends [never]
  ? unknown
  : { [Kind in keyof C['content']]: readonly (Partial<z.output<C['content'][Kind]['schema']>> & { id: string })[] };

/** One thing that a player does in one sitting. It returns at once if there is nothing to do. */
export interface BotBehaviour<Player> {
  readonly name: string;
  /** How often it is chosen, against the others. The standard ones range from 1 to 14. */
  readonly weight: number;
  readonly run: (bot: Player) => Promise<unknown>;
  /** Runs after a fault test, and throws if the server has lost something that it acknowledged. */
  readonly verify?: (bot: Player) => Promise<void>;
}

/** A cost as the changes that it makes to a guild's holdings, for `trade`. */
export const spent = (cost: Goods): Goods =>
  Object.fromEntries(Object.entries(cost).map(([asset, amount]) => [asset, -amount]));
