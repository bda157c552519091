// What the kinds of content and the settings mean for an overlay.
import type { Overlay } from '../schema/overlays.js';
import { entriesById, isEntryList, isRemoval } from './merge.js';

/**
 * What guilds can own or be promised, and what that is built from. An entry that an overlay adds to one of these stays
 * in the pack for good, hidden while the overlay is off, so that nothing is stranded at its end.
 */
export const KEPT_KINDS: ReadonlySet<string> = new Set(
  `currencies relics vessels perks items artifacts guildmasters lootTables
   abilities effects elements surfaces aiProfiles grids`.split(/\s+/),
);

/** The fields of a kept entry that hand it out, and so hold only while its overlay runs. */
export const TEMPORARY_FIELDS = ['cost', 'refill'];

const RULE_KINDS = new Set(
  `attributes pools stages pipelines damageTypes effects abilities elements surfaces aiProfiles relics vessels perks
   items artifacts traits guildmasters grids`.split(/\s+/),
);

/** No battle reads these. Any other field of the kinds above counts as a rule, a later one too. */
const OUTSIDE_BATTLES = new Set(
  'id name description asset custom cost sellsFor duplicateRewards rarity playable startingSet'.split(' '),
);

const RULE_SETTINGS = new Set(
  `overtimeSeconds overtimeDamagePerSecond drawSeconds roundSeconds turnSeconds defaultGridId explosion arenaWidth
   arenaHeight displacementEffectId`.split(/\s+/),
);

/** Those of the kernel's settings that concern one guild alone. Any other counts as shared, a later one too. */
export const GUILD_SETTINGS = new Set(
  `name description custom defaultGuildmasterId rosterSize perkSlots itemSlots artifactSlots savedLineups customAiProfiles
   openChoices`.split(/\s+/),
);

export const SHARED_CURRENCY_FIELDS = ['donatable', 'plunderable'];

type Patch = Pick<Overlay, 'patch' | 'adds'>;

export const addsEntry = ({ adds }: Pick<Overlay, 'adds'>, kind: string, id: string): boolean =>
  Object.hasOwn(adds, kind) && adds[kind]!.includes(id);

/** Each field that a checked overlay sets, as kind, id and field. An entry that comes or goes has no field. */
export function changesOf(overlay: Patch): string[][] {
  return Object.entries(overlay.patch).flatMap(([kind, part]) => {
    if (!isEntryList(part)) return Object.keys(part as object).map((key) => [kind, key]);
    return part.flatMap((entry) =>
      isRemoval(entry) || (!KEPT_KINDS.has(kind) && addsEntry(overlay, kind, entry.id))
        ? [[kind, entry.id]]
        : Object.keys(entry).flatMap((field) => (field === 'id' ? [] : [[kind, entry.id, field]])),
    );
  });
}

export const isBattleRule = ([kind = '', key = '', field = '']: string[]): boolean =>
  kind === 'settings' ? RULE_SETTINGS.has(key) : RULE_KINDS.has(kind) && !OUTSIDE_BATTLES.has(field);

const changingRules = new WeakMap<Patch, boolean>();

export function changesRules(overlay: Patch): boolean {
  if (!changingRules.has(overlay)) changingRules.set(overlay, changesOf(overlay).some(isBattleRule));
  return changingRules.get(overlay)!;
}

export const isForEveryone = ({ requires }: Pick<Overlay, 'requires'>): boolean => (requires ?? true) === true;

/** Whether it changes the rules of a battle, or the encounter that is fought. */
export const reachesBattle = (overlay: Patch, encounterId: string | null | undefined): boolean =>
  changesRules(overlay) || entriesById(overlay.patch.encounters).has(encounterId ?? '');

/** The kind and the id of each entry that an overlay adds, and that stays in the pack after its end. */
export const keptBy = ({ adds }: Pick<Overlay, 'adds'>): [kind: string, id: string][] =>
  Object.entries(adds).flatMap(([kind, ids]) =>
    KEPT_KINDS.has(kind) ? ids.map((id): [string, string] => [kind, id]) : [],
  );
