// A release's pack as the database holds it. Everything that stores or reads one goes through here.
import type { z } from 'zod';
import type { Mechanic } from '#mechanics';
import { addBuiltIns } from '../built-ins.js';
import { KERNEL_FACTS } from '../guild-names.js';
import { KINDS, type Kinds, type Pack } from '../kinds.js';
import { withMechanics } from '../schema/actions.js';
import type { FactDefinition } from '../schema/extensions.js';
import { type Settings, settings } from '../schema/settings.js';
import { fillDefaults } from './defaults.js';
import { type Upgrade, UPGRADES } from './upgrades.js';

/** What a version of Guildhall, with a game's plugins, takes a pack to be. */
export interface PackFormat {
  /** By their keys in a pack. No kind may be named `format` or `settings`. */
  readonly kinds: Kinds;
  /** Of `pack.yaml`, with plugins' sections. */
  readonly settings: z.ZodType<Settings>;
  /** The plugins' sections of it that only an overlay for everyone may touch. */
  readonly sharedSettings: readonly string[];
  /** What formulas over a guild can read. */
  readonly facts: Readonly<Record<string, FactDefinition>>;
  /** The events that happen in a guild, by name. */
  readonly events: Readonly<Record<string, z.ZodType>>;
  /** The game's own, beside the standard ones. */
  readonly mechanics: readonly Mechanic[];
  readonly upgrades: readonly Upgrade[];
}

export const PACK_FORMAT: PackFormat = {
  kinds: KINDS,
  settings,
  sharedSettings: [],
  facts: KERNEL_FACTS,
  events: {},
  mechanics: [],
  upgrades: UPGRADES,
};

export const formatNumber = ({ upgrades }: PackFormat) => upgrades.length + 1;

export const serializePack = (pack: Pack, current = PACK_FORMAT): string =>
  JSON.stringify({ format: formatNumber(current), ...pack });

/** Runs the upgrade steps alone, so later kinds and defaults are still missing. */
export function upgradePack(json: string, current: PackFormat): Pack {
  // Guildhall 0.1.0 wrote no format.
  const { format = 1, ...pack } = JSON.parse(json) as Pack & { format?: number };
  if (format > formatNumber(current)) {
    throw new Error(
      `A newer Guildhall stored this release, in pack format ${format}. This one reads up to format ${formatNumber(current)}.`,
    );
  }
  for (const { reshape, keepBehaviour } of current.upgrades.slice(format - 1)) {
    reshape?.(pack);
    keepBehaviour?.(pack);
  }
  return pack;
}

/**
 * Opens a stored pack of any format up to the current one. Later kinds are empty and later defaults are filled in. The
 * entries of a kind whose plugin is absent stay as they are. No check runs, since players may be using the release.
 */
export function parseStoredPack(json: string, current = PACK_FORMAT): Pack {
  const pack = upgradePack(json, current);
  const lists = pack as unknown as Record<string, unknown[]>;
  withMechanics(current.mechanics, () => {
    for (const [kind, { schema }] of Object.entries(current.kinds)) {
      for (const entry of (lists[kind] ??= [])) fillDefaults(schema, entry);
    }
    fillDefaults(current.settings, pack.settings);
  });
  addBuiltIns(pack);
  return pack;
}
