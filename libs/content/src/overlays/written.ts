// Overlays as designers wrote them, before the pack is built.
import { isDeepStrictEqual } from 'node:util';
import { didYouMean } from '#formula';
import type { Kind, Kinds, LintProblem, RawPack } from '../kinds.js';
import { fieldOf } from '../lint/index-pack.js';
import { isRecord } from '../plain-values.js';
import { MAX_OVERLAYS } from '../schema/overlays.js';
import { KEPT_KINDS, TEMPORARY_FIELDS } from './kinds.js';
import { type Entry, entriesById, isEntry, isRemoval, merge, mergesById, partOf, type Path } from './merge.js';

export interface WrittenOverlay {
  readonly id: string;
  /** Its place in the raw pack's list. */
  readonly index: number;
  /** Without the parts that are malformed. */
  readonly patch: Record<string, unknown>;
  readonly adds: Record<string, string[]>;
}

export const faultIn = ({ id, index }: WrittenOverlay, path: Path, message: string): LintProblem => ({
  kind: 'overlays',
  id,
  index,
  path: ['patch', ...path],
  message,
});

type Fault = [path: Path, message: string];

/** Finds the mistakes in a patch that merging would ignore. */
function* mergeMistakesIn(base: unknown, patch: unknown, path: Path): Generator<Fault> {
  if (isRecord(patch)) {
    for (const [key, value] of Object.entries(patch)) yield* mergeMistakesIn(partOf(base, key), value, [...path, key]);
  } else if (mergesById(patch)) {
    const [old, seen] = [entriesById(base), new Set<string>()];
    for (const [place, entry] of patch.entries()) {
      const { id } = entry;
      if (seen.has(id)) yield [[...path, place, 'id'], `"${id}" is in this list twice.`];
      seen.add(id);
      if (!isRemoval(entry)) yield* mergeMistakesIn(old.get(id), entry, [...path, place]);
      else if (!old.has(id))
        yield [[...path, place, 'id'], `There is no "${id}" to remove.${didYouMean(id, old.keys())}`];
      else if (Object.keys(entry).length > 2) yield [[...path, place], 'What is removed takes no other fields.'];
    }
  } else if (Array.isArray(patch) && mergesById(base)) {
    const nameless = patch.findIndex((entry) => !isEntry(entry));
    if (nameless >= 0) yield [[...path, nameless], 'This list merges by id, so each entry needs an "id".'];
  }
}

function faultOfPart(kind: string, part: unknown, kinds: Kinds): Fault | undefined {
  if (kind === 'settings') return isRecord(part) ? undefined : [[kind], 'Write the settings as in pack.yaml.'];
  if (!Object.hasOwn(kinds, kind)) {
    const advice = didYouMean(kind, ['settings', ...Object.keys(kinds)]);
    return [[kind], `A pack has no kind "${kind}".${advice}`];
  }
  if (kinds[kind]!.fixed) return [[kind], `No overlay can change the ${kind}, since they decide which overlays run.`];
  if (!Array.isArray(part) || part.length === 0) return [[kind], 'Write a list of entries here, each with an "id".'];
  const nameless = part.findIndex((entry) => !isEntry(entry));
  if (nameless >= 0) return [[kind, nameless], 'Each entry of a patch needs an "id".'];
  const removed = kind === 'currencies' ? (part as Entry[]).findIndex(isRemoval) : -1;
  return removed < 0 ? undefined : [[kind, removed], 'An overlay cannot remove a currency, since guilds hold it.'];
}

/** Gives the overlays, and the pack beneath them, which has gained the entries that outlast theirs. */
export function splitOverlays(raw: RawPack, kinds: Kinds, isBuiltIn: (kind: string, id: string) => boolean) {
  const problems: LintProblem[] = [];
  const overlays: WrittenOverlay[] = [];
  const kept = new Map<string, { kind: Kind; entry: Entry; overlay: WrittenOverlay }>();
  const base: RawPack = { ...raw, overlays: [] };

  function keep(overlay: WrittenOverlay, kind: Kind, written: Entry, place: number): void {
    const entry = merge(undefined, written) as Entry;
    for (const field of TEMPORARY_FIELDS) delete entry[field];
    const first = kept.get(`${kind} ${entry.id}`);
    if (!first) kept.set(`${kind} ${entry.id}`, { kind, entry, overlay });
    else if (!isDeepStrictEqual(first.entry, entry)) {
      const message = `The overlay "${first.overlay.id}" defines "${entry.id}" differently. It outlasts both, so give one another id.`;
      problems.push(faultIn(overlay, [kind, place, 'id'], message));
    }
  }

  for (const [index, given] of (raw.overlays ?? []).entries()) {
    const parts = fieldOf(given, 'patch');
    // The pack's checks must not take the entries in a patch for checked ones.
    base.overlays!.push(isRecord(parts) ? { ...(given as object), patch: {} } : given);
    if (!isEntry(given) || !isRecord(parts)) continue;
    const overlay: WrittenOverlay = { id: given.id, index, patch: {}, adds: {} };
    if (overlays.push(overlay) === MAX_OVERLAYS + 1)
      problems.push({ ...faultIn(overlay, [], `A pack may have ${MAX_OVERLAYS} overlays at most.`), path: ['id'] });
    for (const [kind, part] of Object.entries(parts) as [Kind, Entry[]][]) {
      const fault = faultOfPart(kind, part, kinds);
      for (const one of fault ? [fault] : mergeMistakesIn(raw[kind], part, [kind]))
        problems.push(faultIn(overlay, ...one));
      if (fault) continue;
      overlay.patch[kind] = part;
      const existing = new Set(Array.isArray(part) ? raw[kind]?.map((entry) => fieldOf(entry, 'id')) : []);
      for (const [place, entry] of Array.isArray(part) ? part.entries() : []) {
        if (isRemoval(entry) || existing.has(entry.id) || isBuiltIn(kind, entry.id)) continue;
        (overlay.adds[kind] ??= []).push(entry.id);
        if (KEPT_KINDS.has(kind)) keep(overlay, kind, entry, place);
      }
    }
  }
  for (const { kind, entry } of kept.values()) base[kind] = [...(base[kind] ?? []), entry];
  return { base, overlays, problems };
}
