// The calls between a battle's owner, which is a guild or a world, and the battle workers.

/** The call that delivers a `Settlement` to the battle's owner. */
export const SETTLE_BATTLE = 'battles.settle';

/** The kind of actor that runs a live battle, and the call that makes it advance to the present. */
export const LIVE_BATTLE = 'battle';
export const WAKE_BATTLE = 'live.wake';
/** Sent by a guild that has already settled the battle as failed. */
export const VOID_BATTLE = 'live.void';
/** Sent by a guild that has been deleted, to surrender. */
export const FORFEIT_BATTLE = 'live.forfeit';

export type Settlement = { readonly id: string } & (
  | {
      readonly status: 'done';
      readonly winner: 'a' | 'b' | 'draw';
      readonly ticks: number;
      readonly hash: string;
      /** Side a's spells that must now recharge. */
      readonly spentSpellIds: readonly string[];
      /** The share of health left to each unit, side a's first. */
      readonly health: readonly number[];
      /** The event log as `compressLog` gives it, in base64. */
      readonly log: string;
    }
  | { readonly status: 'failed'; readonly failure: string }
);
