// What clients may know of a release. The schemas in `#protocol` drop every field that they do not name.
import { LRUCache } from 'lru-cache';
import type { z } from 'zod';
import {
  type Caster,
  casterOf,
  derivePack,
  entriesIn,
  keptBy,
  keptLocales,
  localesFor,
  type Pack,
  Texts,
} from '#content';
import { type Catalogue, catalogueEntry, catalogueKinds, catalogueSettings } from '#protocol';
import { type Derivation, derivedHash } from '#store';
import type { Release } from '../releases/release.js';

const CATALOGUES_KEPT = 64;
const IDENTITY = Object.keys(catalogueEntry.shape);

type Source = Parameters<Texts['of']>[1] & { asset?: string | undefined; custom?: Record<string, unknown> | undefined };

const pick = (source: object, fields: readonly string[]) =>
  Object.fromEntries(Object.entries(source).filter(([field]) => fields.includes(field)));

/** The pack as clients may see it, without the hidden entries of overlays that neither run nor are shown. */
function visiblePack(base: Release, { running, shown }: Derivation): Pack {
  const { overlays } = base.pack;
  const allowed = new Set(
    [...running, ...shown].flatMap((place) => keptBy(overlays[place]!).map((one) => one.join('.'))),
  );
  const pack = derivePack(base.pack, running, base.format);
  const lists = Object.keys(base.format.kinds).map((kind) => [
    kind,
    entriesIn(pack, kind).filter(({ id }) => !base.isHidden(kind, id) || allowed.has(`${kind}.${id}`)),
  ]);
  const locales = [...keptLocales(base.pack, shown, base.format), ...pack.locales];
  return { ...pack, ...Object.fromEntries(lists), locales } as Pack;
}

/** Outside a unit, an ability or an effect shows the numbers of the first relic or guildmaster that brings it. */
function usualCasters(pack: Pack): Map<string, Caster> {
  const casters = new Map<string, Caster>();
  const lend = (kind: string, ids: readonly string[], caster: Caster) => {
    for (const id of ids) if (!casters.has(`${kind}.${id}`)) casters.set(`${kind}.${id}`, caster);
  };
  for (const { id, attributes, abilityIds, passiveIds } of pack.relics) {
    const caster = casterOf(pack, attributes);
    lend('relics', [id], caster);
    lend('abilities', abilityIds, caster);
    lend('effects', passiveIds, caster);
  }
  for (const { id, attributes, spells } of pack.guildmasters) {
    const caster = casterOf(pack, attributes);
    lend('guildmasters', [id], caster);
    lend(
      'abilities',
      spells.map(({ abilityId }) => abilityId),
      caster,
    );
  }
  for (const { id, actions } of pack.abilities) {
    const caster = casters.get(`abilities.${id}`);
    if (caster)
      lend(
        'effects',
        actions.flatMap((one) => (one.type === 'apply_effect' ? one.effectId : [])),
        caster,
      );
  }
  return casters;
}

function kindsOf(base: Release, pack: Pack, texts: Texts): Catalogue['kinds'] {
  const [casters, nobody] = [usualCasters(pack), casterOf(pack)];
  const shown = <One extends Source>(kind: string, source: One) => ({
    ...source,
    ...texts.of(kind, source, casters.get(`${kind}.${source.id}`) ?? nobody),
    asset: source.asset ?? source.id,
  });
  const all = <Kind extends keyof Catalogue['kinds']>(kind: Kind) =>
    (pack[kind] as Pack[Kind][number][]).map((source) => shown(kind, source));
  const labelled = <One extends Source>(kind: string, sources: One[], labelOf: (source: One) => string | undefined) =>
    sources.map((source) => shown(kind, { ...source, name: labelOf(source) }));
  const tooltips = (kind: 'abilities' | 'effects', ids: readonly string[], attributes: Record<string, number>) =>
    ids.map((id) => texts.of(kind, pack[kind].find((one) => one.id === id) ?? { id }, casterOf(pack, attributes)));

  const own: z.input<typeof catalogueKinds> = {
    attributes: labelled('attributes', pack.attributes, ({ display }) => display),
    pools: labelled('pools', pack.pools, ({ display }) => display),
    damageTypes: labelled('damageTypes', pack.damageTypes, (type) => type['display-name']),
    effects: all('effects'),
    abilities: all('abilities'),
    elements: all('elements'),
    surfaces: all('surfaces'),
    aiProfiles: all('aiProfiles'),
    relics: all('relics').map((relic) => ({
      ...relic,
      attack: { ...relic.attack, onHit: relic.attack.onHit.map((action) => ({ ...action })) },
      tooltips: [
        ...tooltips('abilities', relic.abilityIds, relic.attributes),
        ...tooltips('effects', relic.passiveIds, relic.attributes),
      ],
    })),
    vessels: all('vessels'),
    perks: all('perks'),
    items: all('items'),
    artifacts: all('artifacts'),
    traits: all('traits'),
    guildmasters: all('guildmasters').map((leader) => ({
      ...leader,
      tooltips: tooltips(
        'abilities',
        leader.spells.map(({ abilityId }) => abilityId),
        leader.attributes,
      ),
    })),
    encounters: all('encounters').map((encounter) => ({
      ...encounter,
      firstClearRewards: encounter.firstClear?.rewards ?? {},
      relicIds: encounter.team.units.map(({ relicId }) => relicId),
    })),
    campaigns: all('campaigns'),
    currencies: all('currencies'),
    shops: all('shops').map((shop) => ({ ...shop, offers: shop.offers.map((one) => shown(`shops.${shop.id}`, one)) })),
  };
  const added = Object.entries(base.format.kinds).flatMap(([kind, { public: fields }]) => {
    const show = (source: Source) => shown(kind, pick(source, [...IDENTITY, ...fields!]) as unknown as Source);
    return fields ? [[kind, entriesIn(pack, kind).map(show)] as const] : [];
  });
  return { ...catalogueKinds.parse(own), ...Object.fromEntries(added) };
}

/**
 * Resolves a language tag to one of the release's locales. Catalogues are cached by that, so made-up tags cannot flood
 * the cache.
 */
function servingLocale({ pack }: Release, wanted: string | undefined): string | undefined {
  const patched = pack.overlays.flatMap(({ patch }) => (patch.locales ?? []) as Pack['locales']);
  return localesFor({ locales: [...pack.locales, ...patched] }, wanted).at(-1)?.id;
}

const kept = new WeakMap<Release, LRUCache<string, Catalogue>>();

export function catalogue(base: Release, derivation: Derivation, wanted?: string): Catalogue {
  const hash = derivedHash(base.hash, derivation.running, derivation.shown);
  const made = kept.get(base) ?? kept.set(base, new LRUCache({ max: CATALOGUES_KEPT })).get(base)!;
  const key = `${hash} ${servingLocale(base, wanted) ?? ''}`;
  if (made.has(key)) return made.get(key)!;
  const pack = visiblePack(base, derivation);
  const settings = catalogueSettings.parse(pack.settings satisfies z.input<typeof catalogueSettings>);
  const fresh = { hash, settings, kinds: kindsOf(base, pack, new Texts(pack, localesFor(pack, wanted))) };
  made.set(key, fresh);
  return fresh;
}
