// Small tools for rules. State is never changed in place, so each gives a copy.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Goods } from '#actors';
import { Problem } from '#protocol';
import type { Team } from './contexts/server.js';

/** With the key moved to the end or, without a value, gone. */
export function withEntry<Value>(map: ReadonlyMap<string, Value>, key: string, value?: Value): Map<string, Value> {
  const copy = new Map(map);
  copy.delete(key);
  return value === undefined ? copy : copy.set(key, value);
}

/** With the entry in place of the one of its id, or at the end. */
export function withId<Entry extends { readonly id: string }>(list: readonly Entry[], entry: Entry): Entry[] {
  const place = list.findIndex(({ id }) => id === entry.id);
  return place < 0 ? [...list, entry] : list.with(place, entry);
}

export const withoutId = <Entry extends { readonly id: string }>(list: readonly Entry[], id: string): Entry[] =>
  list.filter((entry) => entry.id !== id);

/** A record's own value under a key. An id may be `constructor`, which every object inherits. */
export const own = <Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

/** A page, and what to continue from. The rows were read with one to spare. */
export function paged<Row, Cursor>(rows: Row[], limit: number, cursor: (row: Row) => Cursor): [Row[], Cursor | null] {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return [rows.slice(0, limit), last === undefined ? null : cursor(last)];
}

export function requireRoom(wanted: number, slots: number, what: string): void {
  if (wanted > slots) throw new Problem('no_room', `There is room for ${slots} ${what}.`);
}

/** Refuses a purchase if the client has named the price that the player saw, and the price is now another. */
export function requireSamePrice(seen: Goods | undefined, price: Goods): void {
  if (seen && !isDeepStrictEqual(seen, price))
    throw new Problem('not_offered', `The price is now ${JSON.stringify(price)}.`);
}

/** For anything with which a guild speaks to others. */
export function refuseMuted({ mutedUntil }: { readonly mutedUntil: number | null }): void {
  if (mutedUntil === null) return;
  const until = new Date(mutedUntil).toISOString();
  throw new Problem('muted', `The guild is muted until ${until}.`, undefined, { until });
}

/** Names that differ only in letter case, width or spacing are the same name. */
export const slugOf = (name: string) => name.normalize('NFKC').toLowerCase().replaceAll(/\s+/g, ' ');

export function multiplyGoods(amounts: Goods, factor: number): Goods {
  const product = { ...amounts };
  for (const asset of Object.keys(product)) product[asset]! *= factor;
  return product;
}

export function sumGoods(...parts: Goods[]): Goods {
  const total: Record<string, number> = {};
  for (const part of parts) {
    for (const asset of Object.keys(part)) total[asset] = (own(total, asset) ?? 0) + part[asset]!;
  }
  return total;
}

const withoutZeros = (entries: (readonly [string, number])[]): Goods =>
  Object.fromEntries(entries.filter(([, amount]) => amount > 0));

/** What is left of each amount. An asset of which nothing is left is dropped. */
export const subtractGoods = (goods: Goods, less: Goods): Goods =>
  withoutZeros(Object.entries(goods).map(([asset, amount]) => [asset, amount - (own(less, asset) ?? 0)]));

/** The smaller amount of each asset that both have. */
export const leastGoods = (one: Goods, other: Goods): Goods => subtractGoods(one, subtractGoods(one, other));

/** Gives a function that hands out each owned copy once, and says whether there was one left. */
export function copyCounter(holdings: Goods): (kind: string, id: string) => boolean {
  const taken: Record<string, number> = {};
  return (kind, id) => {
    const asset = `${kind}:${id}`;
    return (taken[asset] = (own(taken, asset) ?? 0) + 1) <= (own(holdings, asset) ?? 0);
  };
}

/** For a team that the server made, in a plugin's state or message. It checks nothing, so it is no schema for input. */
export const storedTeam = z.unknown() as z.ZodType<Team, Team>;

/** The part of a stored team that these holdings still cover. A unit without its vessel or its relic is left out. */
export function stillOwned<Stored extends Team>(team: Stored, holdings: Goods): Stored {
  const take = copyCounter(holdings);
  return {
    ...team,
    artifactIds: team.artifactIds?.filter((id) => take('artifact', id)),
    units: team.units
      .filter(({ vesselId = '', relicId }) => take('vessel', vesselId) && take('relic', relicId))
      .map((unit) => ({ ...unit, itemIds: unit.itemIds?.filter((id) => take('item', id)) })),
  };
}
