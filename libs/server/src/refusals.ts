// Checks that many rules share. Each throws a `Problem` for the player.
import { isDeepStrictEqual } from 'node:util';
import type { Goods } from '#actors';
import { Problem } from '#protocol';

/** Refuses with `no_room` if more is wanted than there are slots. `what` is a plural, such as `vessels`. */
export function requireRoom(wanted: number, slots: number, what: string): void {
  if (wanted > slots) throw new Problem('no_room', `There is room for ${slots} ${what}.`);
}

/** Refuses a purchase if the client has named the price that the player saw, and the price is now another. */
export function requireSamePrice(seen: Goods | undefined, price: Goods): void {
  if (seen && !isDeepStrictEqual(seen, price))
    throw new Problem('not_offered', `The price is now ${JSON.stringify(price)}.`);
}

/** Refuses a muted guild. Call it before anything that shows a player's words to others. */
export function refuseMuted({ mutedUntil }: { readonly mutedUntil: number | null }): void {
  if (mutedUntil === null) return;
  const until = new Date(mutedUntil).toISOString();
  throw new Problem('muted', `The guild is muted until ${until}.`, undefined, { until });
}
