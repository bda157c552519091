// Checks a pack by itself, then with each overlay, and then with the overlays that can run together.
import { CORE_ATTRIBUTES } from '../core-attributes.js';
import type { LintProblem, Pack, RawPack } from '../kinds.js';
import type { Review } from '../lint/pass.js';
import { fieldOf } from '../lint/index-pack.js';
import type { Overlay } from '../schema/overlays.js';
import { TURN_POOLS } from '../schema/pools.js';
import { PACK_FORMAT, type PackFormat } from '../stored/stored-pack.js';
import { checkCombinations } from './combinations.js';
import { addsEntry, isForEveryone } from './kinds.js';
import { keyOf, Layers, traced } from './layers.js';
import { diff, pathInPatch } from './merge.js';
import { namedByShared, sharedChanges } from './shared.js';
import { faultIn, splitOverlays, type WrittenOverlay } from './written.js';

const isBuiltIn = (kind: string, id: string) =>
  (kind === 'currencies' && id === 'gold') ||
  (kind === 'attributes' && Object.hasOwn(CORE_ATTRIBUTES, id)) ||
  (kind === 'pools' && TURN_POOLS.some((pool) => pool.id === id));

/** Without this, a guildmaster that an overlay adds could sort first, and so lead every new guild. */
function withDefaultGuildmaster(base: RawPack, raw: RawPack): RawPack {
  const [first] = (raw.guildmasters ?? []).map((entry) => String(fieldOf(entry, 'id'))).sort();
  if (base.guildmasters === raw.guildmasters || first === undefined) return base;
  return { ...base, settings: { defaultGuildmasterId: first, ...(base.settings as object) } };
}

/** The parts of a pack that an overlay names, as they are stored. */
function partsOf(pack: Pack, { patch }: WrittenOverlay): unknown {
  const parts = Object.entries(pack).filter(([kind]) => Object.hasOwn(patch, kind));
  return JSON.parse(JSON.stringify(Object.fromEntries(parts)));
}

/** Checks a pack and fills in its defaults. It gives a pack only when there is no problem. */
export function buildPack(
  written: RawPack,
  review?: Review,
  format: PackFormat = PACK_FORMAT,
): { pack?: Pack; problems: LintProblem[]; warnings: LintProblem[] } {
  const { base: beneath, overlays, problems } = splitOverlays(written, format.kinds, isBuiltIn);
  const layers = new Layers(withDefaultGuildmaster(beneath, written), overlays, review, format);
  const { parsed: pack, known, ...base } = layers.base();
  const overlaysAdding = ({ kind, id = '' }: LintProblem) => overlays.filter((overlay) => addsEntry(overlay, kind, id));
  const placed = (finding: LintProblem) => traced(layers.raw, finding, overlaysAdding(finding)) ?? finding;
  problems.push(...base.problems.map(placed));
  if (problems.length > 0) return { problems, warnings: base.warnings.map(placed) };
  if (overlays.length === 0) return { pack, problems, warnings: base.warnings };

  const compiled = new Map(pack.overlays.map((overlay) => [overlay.id, { ...overlay }]));
  const checked = ({ id }: WrittenOverlay): Overlay => compiled.get(id)!;
  const named = new Map(namedByShared(layers.raw, known, format));
  const standing = new Map(base.warnings.map((warning) => [keyOf(layers.raw, warning), warning]));
  const ofBase = new Set(standing.keys());
  const warnings: LintProblem[] = [];
  for (const overlay of overlays) {
    checked(overlay).adds = overlay.adds;
    const { raw, ...layer } = layers.with([overlay]);
    problems.push(...layer.problems);
    if (layer.problems.length > 0) continue;
    const patch = diff(partsOf(pack, overlay), partsOf(layer.parsed, overlay)) as Overlay['patch'] | undefined;
    checked(overlay).patch = patch ?? {};
    if (!patch && Object.keys(overlay.adds).length === 0) warnings.push(faultIn(overlay, [], 'It changes nothing.'));
    for (const [key, sharedKind] of namedByShared(raw, layer.known, format)) named.set(key, sharedKind);
    const keys = new Set(layer.warnings.map((warning) => keyOf(raw, warning)));
    const fresh = layer.warnings.filter((warning) => !ofBase.has(keyOf(raw, warning)));
    warnings.push(...fresh.flatMap((warning) => traced(raw, warning, [overlay]) ?? []));
    // A warning at an id says that nothing uses the entry, which is untrue if an overlay does.
    for (const [key, { path }] of standing) if (path[0] === 'id' && !keys.has(key)) standing.delete(key);
  }
  warnings.push(...Array.from(standing.values(), placed));
  if (problems.length > 0) return { problems, warnings };

  for (const overlay of overlays.filter((one) => !isForEveryone(checked(one)))) {
    for (const { change, message } of sharedChanges(checked(overlay), format, named))
      problems.push(faultIn(overlay, pathInPatch(overlay.patch, change), message));
  }
  problems.push(...checkCombinations(layers, pack, overlays, checked));
  if (problems.length > 0) return { problems, warnings };
  return { pack: { ...pack, overlays: [...compiled.values()] }, problems, warnings };
}
