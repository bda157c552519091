import { kindsIn } from '../kinds.js';
import { LOOT_PASSES } from './loot.js';
import type { LintPass } from './pass.js';

const distinctOffers: LintPass = (pack, report) => {
  for (const { id, offers, slots } of pack.shops) {
    const seen = new Set<string>();
    offers.forEach((offer, place) => {
      if (seen.has(offer.id)) report('shops', id, ['offers', place, 'id'], `The offer "${offer.id}" is defined twice.`);
      seen.add(offer.id);
    });
    if (slots === 0 && offers.some(({ weight }) => weight)) {
      report('shops', id, [], 'It has offers with a weight, but no "slots" to show them in.');
    }
  }
};

const oneCampaignEach: LintPass = (pack, report) => {
  const homes = new Map<string, string>();
  for (const { id, encounterIds } of pack.campaigns) {
    encounterIds.forEach((encounterId, place) => {
      const home = homes.get(encounterId);
      if (home) report('campaigns', id, ['encounterIds', place], `"${encounterId}" already has a place in "${home}".`);
      homes.set(encounterId, id);
    });
  }
};

const distinctStartingVessels: LintPass = (pack, report) => {
  for (const { id, startingSet } of pack.guildmasters) {
    startingSet.vessels.forEach(({ vesselId }, place, all) => {
      if (all.findIndex((other) => other.vesselId === vesselId) === place) return;
      report('guildmasters', id, ['startingSet', 'vessels', place], `A guild holds "${vesselId}" once at most.`);
    });
  }
};

const translatedTextsExist: LintPass = (pack, report, known) => {
  if (pack.locales.length === 0) return;
  // An entry with faults of its own is not in the pack, but it is still there to translate.
  const keys = new Set([
    ...kindsIn(pack).flatMap((kind) => Array.from(known.ids(kind), (id) => `${kind}.${id}`)),
    ...pack.shops.flatMap((shop) => shop.offers.map(({ id }) => `shops.${shop.id}.${id}`)),
  ]);
  const soundShops = new Set(pack.shops.map(({ id }) => id));
  const isOfFaultyShop = (key: string) => {
    const [kind, id = ''] = key.split('.');
    return kind === 'shops' && known.ids('shops').has(id) && !soundShops.has(id);
  };
  for (const { id, texts } of pack.locales) {
    for (const key of Object.keys(texts).filter((text) => !keys.has(text) && !isOfFaultyShop(text))) {
      report('locales', id, ['texts', key], `There is no "${key}" to translate.${known.suggest(key, keys)}`);
    }
  }
};

export const ECONOMY_PASSES = [
  distinctOffers,
  oneCampaignEach,
  ...LOOT_PASSES,
  distinctStartingVessels,
  translatedTextsExist,
];
