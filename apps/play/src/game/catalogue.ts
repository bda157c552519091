import { createContext, useContext } from 'react';
import type { Output } from '#client';

type Data = Output<'content.catalogue'>;
type Kinds = Data['kinds'];
type Basic = Pick<Kinds['relics'][number], 'id' | 'name' | 'description'>;
/** An entry of a kind. That of a plugin, or one known only at run time, has the fields that all share. */
export type Entry<Kind extends string> = Kind extends keyof Kinds
  ? NonNullable<Kinds[Kind]> extends readonly (infer One)[]
    ? One & Basic
    : Basic
  : Basic;

/** An id as words, for what the pack gives no name: `max_health` becomes "Max health". */
export const humanize = (id: string): string => id.replace(/[-_.]/g, ' ').replace(/^./, (first) => first.toUpperCase());

export const nameOf = ({ id, name }: Basic): string => (name === id ? humanize(id) : name);

/** An asset is a currency's id, or a kind and an id, as in `relic:iron-pike`. */
export function parseAsset(asset: string): { kind: keyof Kinds; id: string } {
  const [first = '', second] = asset.split(':');
  return second ? { kind: `${first}s` as keyof Kinds, id: second } : { kind: 'currencies', id: first };
}

/** The pack's names, texts and numbers, in the player's language. */
export class Catalogue {
  readonly settings: Data['settings'];

  constructor(
    readonly data: Data,
    private readonly plugins: readonly string[],
    /** The player's language, for operations that word their own tooltips. */
    readonly locale: string,
  ) {
    this.settings = data.settings;
  }

  hasPlugin(name: string): boolean {
    return this.plugins.includes(name);
  }

  all<Kind extends string>(kind: Kind): Entry<Kind>[] {
    return ((this.data.kinds as Record<string, unknown>)[kind] as Entry<Kind>[] | undefined) ?? [];
  }

  entry<Kind extends string>(kind: Kind, id: string | null | undefined): Entry<Kind> | undefined {
    return this.all(kind).find((entry) => entry.id === id);
  }

  name(kind: string, id: string): string {
    return nameOf(this.entry(kind, id) ?? { id, name: id });
  }

  assetName(asset: string): string {
    const { kind, id } = parseAsset(asset);
    return this.name(kind, id);
  }
}

export const CatalogueContext = createContext<Catalogue | undefined>(undefined);
export const useCatalogue = (): Catalogue => useContext(CatalogueContext)!;
