// The types for a plugin's bots. A bot is an ordinary client, so it can use only the public API.
import type { z } from 'zod';
import type { Goods } from '#actors';
import type { BattleView, Contract, GuildView } from '#contract';
import type { api, Catalogue } from '#protocol';

/** The live release's catalogue, as bots read it. */
export type BotCatalogue = Catalogue;

type OperationsOf<C> = C extends Contract ? Exclude<C['operations'][keyof C['operations']], { role: string }> : never;
type ByName<C> = { [O in (typeof api)[keyof typeof api] | OperationsOf<C> as O['name']]: O };
type Input<O> = O extends { input: infer Schema extends z.ZodType } ? z.input<Schema> : never;
type Output<O> = O extends { output: infer Schema extends z.ZodType } ? z.output<Schema> : never;

/** Seeded random choices, so that a run can be repeated. */
export interface BotRandom {
  /** A whole number from 0 up to, but never, the limit. */
  below(limit: number): number;
  chance(share: number): boolean;
  pick<T>(options: readonly T[]): T | undefined;
}

/** One simulated player. `C` is the contracts whose operations it calls, beside the kernel's. */
export interface Bot<C extends Contract = never> {
  /** The guild, as of the last reply that included it. */
  readonly guild: GuildView;
  readonly catalogue: Catalogue & { kinds: PublicKinds<C> };
  readonly dice: BotRandom;
  /** Calls an operation as the SDK does. A refusal with 403, 404 or 409 ends the behaviour quietly. */
  call<Name extends keyof ByName<C>>(
    name: Name,
    ...input: Record<string, never> extends Input<ByName<C>[Name]>
      ? [input?: Input<ByName<C>[Name]>]
      : [input: Input<ByName<C>[Name]>]
  ): Promise<Output<ByName<C>[Name]>>;
  affords(cost: Goods | undefined): cost is Goods;
  /**
   * Records the ledger changes that this call must make under `reason` if it succeeds. Fault tests compare them with
   * the ledger.
   */
  trade<Reply>(reason: string, call: Promise<Reply>, changes: (reply: Reply) => Goods[]): Promise<Reply>;
  /** Waits for the end of the battle that a call starts. */
  fight(start: Promise<BattleView>): Promise<BattleView>;
  /** A list in which a behaviour records what its `verify` will check. It is undefined unless the run is verified. */
  notes<Note>(topic: string): Note[] | undefined;
}

/** Each entry has only the fields that its kind lists as `public`. */
type PublicKinds<C extends Contract> = [C] extends [never]
  ? unknown
  : { [Kind in keyof C['content']]: readonly (Partial<z.output<C['content'][Kind]['schema']>> & { id: string })[] };

/** One thing that a player does in one sitting. It returns at once if there is nothing to do. */
export interface BotBehaviour<Player> {
  readonly name: string;
  /** How often it is chosen, relative to the other behaviours. The standard weights range from 1 to 14. */
  readonly weight: number;
  readonly run: (bot: Player) => Promise<unknown>;
  /** Runs after a fault test, and throws if the server has lost something that it acknowledged. */
  readonly verify?: (bot: Player) => Promise<void>;
}

/** Turns a cost into negative amounts, for the `changes` of `trade`. */
export const spent = (cost: Goods): Goods =>
  Object.fromEntries(Object.entries(cost).map(([asset, amount]) => [asset, -amount]));
