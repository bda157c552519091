import type { Goods } from '#actors';

type Entries<Fields = unknown> = readonly ({ id: string; name: string } & Fields)[];

/** The part of the live release's catalogue that bots read. */
export interface BotCatalogue {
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
