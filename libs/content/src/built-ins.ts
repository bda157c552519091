import { CORE_ATTRIBUTES } from './core-attributes.js';
import type { Pack } from './kinds.js';
import type { Attribute } from './schema/damage.js';
import { currency } from './schema/economy.js';
import { TURN_POOLS } from './schema/pools.js';

export const byId = (a: { id: string }, b: { id: string }) => (a.id < b.id ? -1 : 1);

function withCoreAttributes(defined: Attribute[]): Attribute[] {
  const all = new Map<string, Attribute>(Object.entries(CORE_ATTRIBUTES).map(([id, core]) => [id, { id, ...core }]));
  for (const attribute of defined) all.set(attribute.id, { ...all.get(attribute.id), ...attribute });
  return [...all.values()].sort(byId);
}

/** Adds what every pack has without saying so. Stored packs pass through here too, so they gain later built-ins. */
export function addBuiltIns(pack: Pack): void {
  pack.attributes = withCoreAttributes(pack.attributes);
  pack.pools = [...new Map([...TURN_POOLS, ...pack.pools].map((pool) => [pool.id, pool])).values()].sort(byId);
  if (!pack.currencies.some(({ id }) => id === 'gold')) {
    pack.currencies = [...pack.currencies, currency.parse({ id: 'gold', name: 'Gold' })].sort(byId);
  }
  if (pack.guildmasters[0]) pack.settings.defaultGuildmasterId ??= pack.guildmasters[0].id;
}
