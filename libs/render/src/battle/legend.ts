/** The words and colours of a pack, by which its battles are shown. Whatever is missing is made up from the id. */
export interface Legend {
  /** By kind and id, as in `relics.iron-pike`. */
  names: Record<string, string>;
  /** By damage type. */
  colors: Record<string, string>;
  /** By effect. */
  polarities: Record<string, string>;
  /** By relic. */
  tags: Record<string, readonly string[]>;
}

interface Entry {
  id: string;
  name?: unknown;
  color?: unknown;
  polarity?: unknown;
  tags?: unknown;
}

/** Takes the reply of `content.catalogue`. */
export function legendOf({ kinds }: { kinds: Readonly<Record<string, readonly Entry[] | undefined>> }): Legend {
  const field = <Value>(kind: string, key: keyof Entry, prefix = '') =>
    (kinds[kind] ?? []).flatMap((entry) => (entry[key] ? [[prefix + entry.id, entry[key] as Value] as const] : []));
  return {
    names: Object.fromEntries(Object.keys(kinds).flatMap((kind) => field<string>(kind, 'name', `${kind}.`))),
    colors: Object.fromEntries(field<string>('damageTypes', 'color')),
    polarities: Object.fromEntries(field<string>('effects', 'polarity')),
    tags: Object.fromEntries(field<string[]>('relics', 'tags')),
  };
}
