// What clients may know of a release. Each field is named here, so a new one stays secret until it is added.
import { derivePack, entriesIn, keptBy, type Pack } from '#content';
import type { api, OutputOf } from '#protocol';
import { own } from '#server';
import { type Derivation, derivedHash } from '#store';
import type { Release } from '../releases/release.js';

type Catalogue = OutputOf<typeof api.getCatalogue>;
type Entry = Catalogue['kinds'][string][number];

const GRANTS = ['modifiers', 'passiveIds', 'abilityIds'] as const;

const PUBLIC = {
  attributes: ['display', 'default', 'min', 'max'],
  damageTypes: ['display-name', 'display', 'display-order', 'color', 'special-color'],
  effects: ['polarity', 'tags', 'duration'],
  abilities: ['activation', 'range', 'costs', 'cooldown', 'charges'],
  aiProfiles: ['target', 'sticky', 'retreat', 'kite', 'finish', 'holdCast'],
  relics: ['rarity', 'tags', 'attributes', 'attack', 'resource', 'aiProfileId', 'sellsFor', ...GRANTS],
  vessels: ['rarity', 'perkIds', 'cost', 'duplicateRewards'],
  perks: ['cost', ...GRANTS],
  items: ['rarity', 'slot', 'sellsFor', ...GRANTS],
  artifacts: ['rarity', 'sellsFor', ...GRANTS],
  guildmasters: ['attributes', 'spells', 'spellSlots', 'cost', 'duplicateRewards', ...GRANTS],
  encounters: ['cost', 'rewards', 'gridId', 'requires', 'paidWins'],
  campaigns: ['encounterIds'],
  currencies: ['donatable', 'plunderable', 'refill'],
  shops: ['rotationSeconds'],
} as const satisfies { [Kind in keyof Pack]?: Pack[Kind] extends (infer One)[] ? readonly (keyof One)[] : never };

const SETTINGS = [
  'name',
  'custom',
  'lineupSize',
  'rosterSize',
  'perkSlots',
  'itemSlots',
  'artifactSlots',
  'savedLineups',
  'customAiProfiles',
  'rarities',
  'relicUpgrades',
  'alliances',
  'fairPlay',
] as const;

const pick = (source: object, fields: readonly string[]) =>
  Object.fromEntries(Object.entries(source).filter(([field]) => fields.includes(field)));

/** The pack as clients may see it, without the hidden entries of overlays that neither run nor are shown. */
function visiblePack(base: Release, { running, shown }: Derivation): Pack {
  const { overlays } = base.pack;
  const keysOf = (places: readonly number[]) =>
    places.flatMap((place) => keptBy(overlays[place]!).map((one) => one.join('.')));
  const allowed = new Set(keysOf([...running, ...shown]));
  const pack = derivePack(base.pack, running, base.format);
  const lists = Object.keys(base.format.kinds).map((kind) => [
    kind,
    entriesIn(pack, kind).filter(({ id }) => !base.isHidden(kind, id) || allowed.has(`${kind}.${id}`)),
  ]);
  // What outlasts an overlay keeps the translations that came with it.
  const locales = shown.flatMap((place) =>
    derivePack(base.pack, [place], base.format).locales.map(({ id, texts }) => ({
      id,
      texts: pick(texts, keysOf([place])),
    })),
  );
  return { ...pack, ...Object.fromEntries(lists), locales: [...locales, ...pack.locales] } as Pack;
}

export function catalogue(base: Release, derivation: Derivation, wanted = ''): Catalogue {
  const { format } = base;
  const pack = visiblePack(base, derivation);
  const hash = derivedHash(base.hash, derivation.running, derivation.shown);
  const tag = wanted.toLowerCase();
  const texts = [tag.split('-')[0], tag].flatMap((id) =>
    pack.locales.filter((locale) => locale.id.toLowerCase() === id).map((locale) => locale.texts),
  );
  const entry = (key: string, source: { id: string }, fields: readonly string[]): Entry => {
    const shown = {
      id: source.id,
      name: source.id,
      asset: source.id,
      ...pick(source, ['name', 'description', 'asset', 'custom', ...fields]),
    };
    return texts.reduce((words, locale) => ({ ...words, ...own(locale, `${key}.${source.id}`) }), shown);
  };
  const kinds: Catalogue['kinds'] = {};
  for (const [kind, definition] of Object.entries(format.kinds)) {
    const fields = definition.public ?? own<readonly string[]>(PUBLIC, kind);
    if (fields) kinds[kind] = entriesIn(pack, kind).map((source) => entry(kind, source, fields));
  }
  pack.shops.forEach(({ id, offers }, place) =>
    Object.assign(kinds.shops?.[place] ?? {}, { offers: offers.map((offer) => entry(`shops.${id}`, offer, [])) }),
  );
  pack.encounters.forEach(({ firstClear, team }, place) =>
    Object.assign(kinds.encounters?.[place] ?? {}, {
      firstClearRewards: firstClear?.rewards ?? {},
      relicIds: team.units.map(({ relicId }) => relicId),
    }),
  );
  const seasonRewards = pack.settings.arena.seasonRewards.map((tier) => pick(tier, ['upToRank', 'rewards']));
  const arena = { ...pick(pack.settings.arena, ['cost', 'rewards']), seasonRewards };
  return { hash, settings: { ...pick(pack.settings, SETTINGS), arena }, kinds };
}
