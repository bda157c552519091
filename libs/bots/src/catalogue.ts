// The part of a release's catalogue that bots read.
import type { Guildhall } from '#client';

export type Goods = Readonly<Record<string, number>>;

type Entries<Fields = unknown> = readonly ({ id: string; name: string } & Fields)[];

export interface Catalogue {
  hash: string;
  settings: {
    lineupSize: number;
    rosterSize: number;
    perkSlots: number;
    itemSlots: number;
    artifactSlots: number;
    relicUpgrades: { copies: number; cost: Goods }[];
    arena: { cost: Goods };
    alliances: { cost: Goods };
  };
  kinds: {
    relics: Entries<{ sellsFor?: Goods }>;
    vessels: Entries<{ cost?: Goods; perkIds: string[] }>;
    perks: Entries<{ cost?: Goods }>;
    items: Entries<{ slot?: string }>;
    aiProfiles: Entries;
    guildmasters: Entries<{ cost?: Goods }>;
    encounters: Entries<{ cost: Goods }>;
    campaigns: Entries<{ encounterIds: string[] }>;
    currencies: Entries<{ donatable: boolean }>;
  };
}

/** The live release's catalogue, read only if it is not the known one. */
export async function liveCatalogue(game: Guildhall, known?: Catalogue): Promise<Catalogue> {
  const { hash } = await game.call('content.release');
  return known?.hash === hash ? known : ((await game.call('content.catalogue', { hash })) as unknown as Catalogue);
}

export const spent = (cost: Goods): Goods =>
  Object.fromEntries(Object.entries(cost).map(([asset, amount]) => [asset, -amount]));
