import { createContext, useContext } from 'react';
import type { Output } from '#client';

type Data = Output<'content.catalogue'>;
export type Kinds = Data['kinds'];
export type Entry<Kind extends keyof Kinds> = NonNullable<Kinds[Kind]>[number];

/** An id as words, for what the pack gives no name: `max_health` becomes "Max health". */
export const humanize = (id: string): string => id.replace(/[-_.]/g, ' ').replace(/^./, (first) => first.toUpperCase());

/** An asset is a currency's id, or a kind and an id, as in `relic:iron-pike`. */
export function parseAsset(asset: string): { kind: keyof Kinds; id: string } {
  const [first = '', second] = asset.split(':');
  return second ? { kind: `${first}s` as keyof Kinds, id: second } : { kind: 'currencies', id: first };
}

/** The pack's names, texts and numbers, in the player's language. */
export class Catalogue {
  readonly settings: Data['settings'];

  constructor(readonly data: Data) {
    this.settings = data.settings;
  }

  all<Kind extends keyof Kinds>(kind: Kind): Entry<Kind>[] {
    return this.data.kinds[kind] ?? [];
  }

  entry<Kind extends keyof Kinds>(kind: Kind, id: string | null | undefined): Entry<Kind> | undefined {
    return this.all(kind).find((entry) => entry.id === id);
  }

  name(kind: keyof Kinds, id: string): string {
    const name = this.entry(kind, id)?.name;
    return name && name !== id ? name : humanize(id);
  }

  assetName(asset: string): string {
    const { kind, id } = parseAsset(asset);
    return this.name(kind, id);
  }
}

export const CatalogueContext = createContext<Catalogue | undefined>(undefined);
export const useCatalogue = (): Catalogue => useContext(CatalogueContext)!;
