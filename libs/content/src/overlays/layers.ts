// Builds a pack with some of its overlays, and traces each finding back to the patch that caused it.
import { buildLayer, type ParseCache } from '../build.js';
import type { Kind, LintProblem, RawPack } from '../kinds.js';
import type { Review } from '../lint/pass.js';
import type { PackFormat } from '../stored/stored-pack.js';
import { addsEntry, isBattleRule, KEPT_KINDS } from './kinds.js';
import { isEntryList, isRemoval, merge, partOf, type Path, pathByIds, pathInPatch } from './merge.js';
import { faultIn, type WrittenOverlay } from './written.js';

/** The kind, the id and the path of a finding, with ids in place of indexes. */
function addressOf(raw: RawPack, { kind, id = '', index, path }: LintProblem): Path {
  if (kind === 'settings') return [kind, ...pathByIds(raw.settings, path)];
  return [kind, id, ...pathByIds(raw[kind]?.[index], path)];
}

/** A key that identifies one finding in every layer. */
export const keyOf = (raw: RawPack, finding: LintProblem) => JSON.stringify([addressOf(raw, finding), finding.message]);

/** Gives undefined if none of the overlays touches the entry or the setting. */
export function traced(
  raw: RawPack,
  finding: LintProblem,
  overlays: readonly WrittenOverlay[],
): LintProblem | undefined {
  const address = addressOf(raw, finding);
  const ways = overlays.map((overlay) => ({ overlay, path: pathInPatch(overlay.patch, address) }));
  const nearest = ways.sort((a, b) => a.path.length - b.path.length).at(-1);
  if (!nearest || nearest.path.length < 2) return undefined;
  const { overlay, path } = nearest;
  const rest = address.slice(path.length);
  if (rest.length === 0) return { ...finding, ...faultIn(overlay, path, finding.message) };
  // A field that is missing has no place of its own. Any deeper fault lies in what the pack says.
  return rest.length === 1
    ? faultIn(overlay, [...path, ...rest], finding.message)
    : faultIn(overlay, path, `At ${address.join('.')}: ${finding.message}`);
}

/** For a finding in an entry that the overlay leaves alone. It is most likely about something that the overlay removes. */
function blamed(raw: RawPack, finding: LintProblem, overlay: WrittenOverlay): LintProblem {
  const named = Object.entries(overlay.patch).flatMap(([kind, part]) =>
    isEntryList(part)
      ? part.flatMap(({ id }, place) => (finding.message.includes(`"${id}"`) ? [[kind, place]] : []))
      : [],
  );
  return faultIn(
    overlay,
    named[0] ?? [],
    `With this overlay, at ${addressOf(raw, finding).join('.')}: ${finding.message}`,
  );
}

export class Layers {
  /** One for each kind, since a YAML alias can put one value in two. */
  private readonly caches = new Map<Kind, ParseCache>();

  constructor(
    readonly raw: RawPack,
    private readonly overlays: readonly WrittenOverlay[],
    private readonly review: Review | undefined,
    private readonly format: PackFormat,
  ) {}

  base() {
    const cacheOf = (kind: Kind) => this.caches.set(kind, new Map()).get(kind);
    return buildLayer(this.raw, this.review, this.format, { cacheOf, keepsRules: false, ...this.contextOf([]) });
  }

  with(overlays: readonly WrittenOverlay[]) {
    const raw = overlays.reduce((pack, { patch }) => merge(pack, patch) as RawPack, this.raw);
    const keepsRules = !overlays.some((overlay) => this.needsFullCheck(overlay));
    const cacheOf = (kind: Kind) => (keepsRules ? new Map(this.caches.get(kind)) : undefined);
    const layer = buildLayer(raw, this.review, this.format, { cacheOf, keepsRules, ...this.contextOf(overlays) });
    const problems = layer.problems.flatMap(
      // A translation of what an overlay removes does no harm, and overlays' conditions read the pack beneath them.
      (one) =>
        traced(raw, one, overlays) ??
        (['locales', 'overlays'].includes(one.kind) ? [] : blamed(raw, one, overlays.at(-1)!)),
    );
    return { ...layer, raw, problems };
  }

  private contextOf(running: readonly WrittenOverlay[]) {
    const adders = (kind: string) => (KEPT_KINDS.has(kind) ? [...running, ...this.overlays] : running);
    return {
      patches: this.overlays.map(({ patch }) => patch),
      overlayOf: (kind: string, id: string) => adders(kind).find((overlay) => addsEntry(overlay, kind, id))?.id,
    };
  }

  /** Whether the entries that it leaves alone must be checked again: it takes an id away, or changes how battles go. */
  private needsFullCheck(overlay: WrittenOverlay): boolean {
    return Object.entries(overlay.patch).some(([kind, part]) => {
      if (!isEntryList(part)) return Object.keys(part as object).some((key) => isBattleRule([kind, key]));
      // Waves have formulas, which are reviewed with the rules.
      if (kind === 'encounters' && part.some(({ team }) => partOf(team, 'waves'))) return true;
      const isKept = (id: string) => KEPT_KINDS.has(kind) && addsEntry(overlay, kind, id);
      const touchesRule = (entry: { id: string }) =>
        Object.keys(entry).some((key) => isBattleRule([kind, entry.id, key]));
      return part.some((entry) => isRemoval(entry) || (!isKept(entry.id) && touchesRule(entry)));
    });
  }
}
