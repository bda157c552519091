import type { z } from 'zod';
import { ability } from './schema/abilities.js';
import { attribute, damageType, pipeline, stage } from './schema/damage.js';
import { campaign, currency, locale, shop } from './schema/economy.js';
import { effect } from './schema/effects.js';
import type { KindChecks } from './schema/extensions.js';
import { grid } from './schema/grids.js';
import { lootTable } from './schema/loot.js';
import { type Overlay, overlay } from './schema/overlays.js';
import { pool } from './schema/pools.js';
import type { Settings } from './schema/settings.js';
import { element, surface } from './schema/surfaces.js';
import { aiProfile } from './schema/targeting.js';
import { encounter, guildmaster } from './schema/teams.js';
import { artifact, item, perk, relic, trait, vessel } from './schema/units.js';
import { withCustom } from './schema/values.js';

const kind = <Schema extends z.ZodType>(folder: string, schema: Schema, description: string, keyed = false) => ({
  folder,
  schema: withCustom(schema),
  description,
  /** A file maps ids to entries, instead of holding one entry or a list. */
  keyed,
});

/** Every kind of content: its key in a pack, its folder and its schema. */
export const KINDS = {
  attributes: kind('attributes', attribute, 'A number that every unit has.', true),
  pools: kind('pools', pool, 'Something that every unit stores and spends, such as ammunition.', true),
  stages: kind('stages', stage, 'One step in working out a hit.'),
  pipelines: kind('pipelines', pipeline, 'The stages that one way of attacking goes through.'),
  damageTypes: kind('damage_types', damageType, 'How a damage channel looks, and how it is resisted.'),
  effects: kind('effects', effect, 'Anything that stays on a unit: a passive, a buff, a debuff or a shield.'),
  abilities: kind('abilities', ability, 'Something that a unit or a guildmaster casts, or that an event sets off.'),
  elements: kind('elements', element, 'What an ability puts on a cell, such as fire or a blessing.'),
  surfaces: kind('surfaces', surface, 'What lies on a cell or hangs over it, and how elements change it.'),
  aiProfiles: kind('ai_profiles', aiProfile, 'How a unit chooses its target and where it stands.'),
  relics: kind('relics', relic, 'The source of a unit: its numbers, attack and kit.'),
  vessels: kind('vessels', vessel, 'A member of a guild, who carries a relic.'),
  perks: kind('perks', perk, "A vessel's own talent."),
  items: kind('items', item, 'Something that one unit wears.'),
  artifacts: kind('artifacts', artifact, 'Something that helps a whole team.'),
  traits: kind('traits', trait, 'A bonus for a team that has enough units with some tag.'),
  guildmasters: kind('guildmasters', guildmaster, "A guild's leader: bonuses, spells and a starting set."),
  grids: kind('grids', grid, 'The map of a tactics battle.'),
  encounters: kind('encounters', encounter, 'A team to fight, with its cost and rewards.'),
  campaigns: kind('campaigns', campaign, 'Encounters that unlock in turn.'),
  currencies: kind(
    'currencies',
    currency,
    'Something in the wallet. Every pack has `gold`, whether or not it says so.',
  ),
  lootTables: kind(
    'loot_tables',
    lootTable,
    'Rewards by chance. The server rolls them, and [publishes the odds](rewards.md#odds).',
  ),
  shops: kind('shops', shop, 'Offers, of which each guild sees a changing few.'),
  locales: kind('locales', locale, 'Names and descriptions in another language.'),
  overlays: {
    ...kind(
      'overlays',
      overlay as unknown as z.ZodType<Overlay>,
      'A patch on the pack, for some time or for some guilds.',
    ),
    fixed: true,
  },
};

/** A kind of content, Guildhall's own or a plugin's. */
export interface KindDefinition extends KindChecks {
  readonly folder: string;
  readonly schema: z.ZodType;
  readonly description?: string;
  readonly keyed?: boolean;
  /** For a plugin's kind, the fields that clients see. */
  readonly public?: readonly string[];
  /** The standard plugin that it belongs to, if the game leaves that out. Its entries are checked, and not played. */
  readonly absentPlugin?: string;
}

export type Kinds = Readonly<Record<string, KindDefinition>>;

/** Of any kind, a plugin's too. */
export const entriesIn = (pack: Pack, kind: string): readonly { id: string }[] =>
  Object.hasOwn(pack, kind) && kind !== 'settings' ? pack[kind as Kind] : [];

/** Its keys that hold entries, those of plugins included. */
export const kindsIn = (pack: Pack): string[] => Object.keys(pack).filter((key) => key !== 'settings');

export type Kind = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as Kind[];

/** Plain JSON, with every default filled in and every kind sorted by id. */
export type Pack = { [K in Kind]: z.output<(typeof KINDS)[K]['schema']>[] } & { settings: Settings };

/** A pack's entries as they were written, before any check. */
export type RawPack = Partial<Record<Kind, unknown[]>> & { settings?: unknown };

export interface LintProblem {
  kind: Kind | 'settings';
  /** The entry's id, if it has one. */
  id: string | undefined;
  /** The entry's place in the raw pack's list, which tells duplicates apart. */
  index: number;
  /** The keys that lead from the entry to the value at fault. */
  path: (string | number)[];
  message: string;
  /** Where in the value the fault lies, when the value is a formula. */
  inFormula?: { offset: number; line: number; column: number };
}
