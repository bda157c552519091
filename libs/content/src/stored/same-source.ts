import { isRecord } from '../plain-values.js';
import { hashPack } from './hash.js';
import type { Pack, RawPack } from '../kinds.js';
import { PACK_FORMAT, type PackFormat, parseStoredPack, serializePack, upgradePack } from './stored-pack.js';

const field = (value: unknown, key: string): unknown => (value as Record<string, unknown> | undefined)?.[key];

function statesNewField(written: unknown, stored: unknown): boolean {
  if (!isRecord(written) && !Array.isArray(written)) return false;
  return Object.entries(written).some(
    ([key, value]) => field(stored, key) === undefined || statesNewField(value, field(stored, key)),
  );
}

/** Kinds as maps by id, since files list entries in any order. */
function byIds(pack: RawPack, { kinds }: PackFormat) {
  const entries = (kind: string) => ((field(pack, kind) ?? []) as { id: string }[]).map((entry) => [entry.id, entry]);
  const maps = Object.keys(kinds).map((kind) => [kind, Object.fromEntries(entries(kind))]);
  return { ...Object.fromEntries(maps), settings: pack.settings ?? {} };
}

/**
 * Whether a folder still says what it said when a release was stored from it. Their hashes cannot tell, because a newer
 * Guildhall or another set of plugins builds the same files into a pack with other kinds and defaults.
 */
export function isSameSource(json: string, folder: { pack: Pack; written: RawPack }, current = PACK_FORMAT): boolean {
  const fingerprint = (stored: string, format: PackFormat) => {
    const parts = Object.entries(parseStoredPack(stored, format));
    return hashPack(Object.fromEntries(parts.filter(([key]) => key === 'settings' || key in current.kinds)) as Pack);
  };
  const wanted = fingerprint(serializePack(folder.pack, current), current);
  if (fingerprint(json, current) === wanted) return true;

  // A stored release may keep a behaviour that is no longer the default. The unchanged folder gets the new default, and
  // so does one that was edited to ask for it: only the files tell those two apart.
  const withNewDefaults = { ...current, upgrades: current.upgrades.map(({ reshape }) => ({ reshape })) };
  return (
    fingerprint(json, withNewDefaults) === wanted &&
    !statesNewField(byIds(folder.written, current), byIds(upgradePack(json, withNewDefaults), current))
  );
}
