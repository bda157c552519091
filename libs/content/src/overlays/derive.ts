// Applies checked overlays to their pack. No check runs here, since players may be using the release.
import { byId } from '../built-ins.js';
import { entriesIn, type Pack } from '../kinds.js';
import { withMechanics } from '../schema/actions.js';
import type { Overlay } from '../schema/overlays.js';
import { fillDefaults } from '../stored/defaults.js';
import { type PackFormat, parseStoredPack } from '../stored/stored-pack.js';
import { addsEntry, keptBy } from './kinds.js';
import { type Entry, merge } from './merge.js';

/** The pack with the overlays at these places of its list. What they do not touch is shared with it. */
export function derivePack(pack: Pack, places: readonly number[], format: PackFormat): Pack {
  const overlays = places.map((place) => pack.overlays[place]!);
  const derived: Record<string, unknown> = { ...pack };
  for (const kind of new Set(overlays.flatMap(({ patch }) => Object.keys(patch)))) {
    const merged = overlays.reduce((part, { patch }) => (patch[kind] ? merge(part, patch[kind]) : part), derived[kind]);
    // A later Guildhall may have defaults that what a stored patch adds still lacks.
    const withDefaults = <Value>(value: Value): Value => {
      const copy = structuredClone(value);
      const schema = kind === 'settings' ? format.settings : format.kinds[kind]?.schema;
      withMechanics(format.mechanics, () => fillDefaults(schema, copy));
      return copy;
    };
    const untouched = new Set(entriesIn(pack, kind));
    derived[kind] =
      kind === 'settings'
        ? withDefaults(merged)
        : (merged as Entry[]).map((entry) => (untouched.has(entry) ? entry : withDefaults(entry))).sort(byId);
  }
  return derived as Pack;
}

/** Each entry of a kind that some overlay adds, whether or not that runs. */
export const addedEntries = (pack: Pack, kind: string, format: PackFormat): { entry: Entry; overlay: Overlay }[] =>
  pack.overlays.flatMap((overlay, place) => {
    const entries = Object.hasOwn(overlay.adds, kind) ? entriesIn(derivePack(pack, [place], format), kind) : [];
    return entries.filter(({ id }) => addsEntry(overlay, kind, id)).map((entry) => ({ entry, overlay }));
  });

/** What outlasts one of these overlays keeps the translations that came with it. */
export const keptLocales = (pack: Pack, places: readonly number[], format: PackFormat): Pack['locales'] =>
  places.flatMap((place) => {
    const overlay = pack.overlays[place]!;
    if (!overlay.patch.locales) return [];
    const keys = new Set(keptBy(overlay).map((entry) => entry.join('.')));
    return derivePack(pack, [place], format).locales.map(({ id, texts }) => ({
      id,
      texts: Object.fromEntries(Object.entries(texts).filter(([key]) => keys.has(key))),
    }));
  });

/** Opens a stored pack, with the overlays that a release's hash names. */
export const openRelease = (json: string, running: readonly number[], format: PackFormat): Pack =>
  derivePack(parseStoredPack(json, format), running, format);
