import type { GuildView } from '#client';
import { parseAsset } from './catalogue.js';

export type Amounts = Readonly<Record<string, number>>;

/** The server lists what was not won as zero. */
export const entriesOf = (goods: Amounts | null | undefined): [string, number][] =>
  Object.entries(goods ?? {}).filter(([, amount]) => amount > 0);

/** How much of an asset the guild can spend. What a vessel carries is not spare. */
export function spareOf(guild: GuildView, asset: string): number {
  const { kind, id } = parseAsset(asset);
  if (kind === 'currencies') return guild.wallet[id] ?? 0;
  const stock = {
    relics: guild.relics.find(({ relicId }) => relicId === id),
    items: guild.items.find((item) => item.id === id),
    artifacts: guild.artifacts.find((artifact) => artifact.id === id),
  }[kind as string];
  return stock ? stock.count - stock.equipped : (guild.spares[asset] ?? 0);
}

/** What the guild lacks of a price. */
export const shortfall = (guild: GuildView, price: Amounts | null | undefined): [string, number][] =>
  entriesOf(price)
    .map(([asset, amount]): [string, number] => [asset, amount - spareOf(guild, asset)])
    .filter(([, lacking]) => lacking > 0);
