// A release's pack as the database holds it. Everything that stores or reads one goes through here.
import type { Mechanic } from '#mechanics';
import { addBuiltIns } from '../built-ins.js';
import { KINDS, type Kinds, type Pack } from '../kinds.js';
import { withMechanics } from '../schema/actions.js';
import { settings } from '../schema/settings.js';
import { fillDefaults } from './defaults.js';
import { type Upgrade, UPGRADES } from './upgrades.js';

/** What a version of Guildhall, with a game's plugins, takes a pack to be. */
export interface PackFormat {
  /** By their keys in a pack. No kind may be named `format` or `settings`. */
  readonly kinds: Kinds;
  /** The game's own, beside the standard ones. */
  readonly mechanics: readonly Mechanic[];
  readonly upgrades: readonly Upgrade[];
}

export const PACK_FORMAT: PackFormat = { kinds: KINDS, mechanics: [], upgrades: UPGRADES };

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
    fillDefaults(settings, pack.settings);
  });
  addBuiltIns(pack);
  return pack;
}
