import type { z } from 'zod';
import { addBuiltIns, byId } from './built-ins.js';
import { KINDS, type Kind, type KindDefinition, type LintProblem, type Pack, type RawPack } from './kinds.js';
import { effectCycles, stageCycles } from './lint/cycles.js';
import { ECONOMY_PASSES } from './lint/economy.js';
import type { Known, Mentions } from './schema/known.js';
import { parseWith } from './lint/parse.js';
import type { LayerContext, Report, Review } from './lint/pass.js';
import { passiveCycles } from './lint/passive-cycles.js';
import { defaultPipelines, earlyReads, stageOrder } from './lint/pipelines.js';
import { attributeClamps, castableSpells, impactNeedsZone, oneShield, startingLineups } from './lint/sense.js';
import { fieldOf, indexPack } from './lint/index-pack.js';
import { TACTICS_PASSES } from './lint/tactics.js';
import type { PackFormat } from './stored/stored-pack.js';

const RULE_PASSES = [
  attributeClamps,
  stageCycles,
  stageOrder,
  earlyReads,
  defaultPipelines,
  effectCycles,
  passiveCycles,
  impactNeedsZone,
  oneShield,
  castableSpells,
];

const PASSES = [startingLineups, ...TACTICS_PASSES, ...ECONOMY_PASSES];

/** Entries that were sound in one layer, by their written form, for layers that cannot have made them unsound. */
export type ParseCache = Map<unknown, { value: { id: string }; mentions: Mentions }>;

function parseEntry(kind: Kind, schema: z.ZodType, input: unknown, known: Known, cache: ParseCache | undefined) {
  const cached = cache?.get(input);
  if (cached) {
    known.mentions.set(input, cached.mentions);
    return { value: cached.value, faults: [] };
  }
  const { value: given, faults } = parseWith(known, schema as z.ZodType<{ id: string }>, input);
  // A plugin's schema may give what JSON cannot hold. Its entries are then the same before and after they are stored.
  const value = kind in KINDS || !given ? given : (JSON.parse(JSON.stringify(given)) as typeof given);
  if (value) cache?.set(input, { value, mentions: known.mentions.get(input)! });
  return { value, faults };
}

function parseKind(
  kind: Kind,
  { schema, folder }: KindDefinition,
  inputs: unknown[],
  known: Known,
  problems: LintProblem[],
  cache: ParseCache | undefined,
) {
  const entries: { id: string }[] = [];
  const indexes = new Map<string, number>();
  inputs.forEach((input, index) => {
    const written = fieldOf(input, 'id');
    const id = typeof written === 'string' ? written : undefined;
    const { value, faults } = parseEntry(kind, schema, input, known, cache);
    if (id !== undefined && indexes.has(id)) {
      faults.push({ path: ['id'], message: `The id "${id}" is defined twice in ${folder}.` });
    } else if (id !== undefined) {
      indexes.set(id, index);
      if (value) entries.push(value);
    }
    for (const fault of faults) problems.push({ kind, id, index, ...fault });
  });
  return { entries: entries.sort(byId), indexes };
}

/** Checks a pack with some overlays merged in, or with none. `parsed` holds the entries that are sound by themselves. */
export function buildLayer(
  raw: RawPack,
  review: Review | undefined,
  format: PackFormat,
  { cacheOf, ...layer }: LayerContext & { cacheOf: (kind: Kind) => ParseCache | undefined },
) {
  const { kinds: definitions, settings } = format;
  const known = indexPack(raw, format);
  const { value, faults } = parseWith(known, settings, raw.settings ?? {});
  const problems = faults.map((fault): LintProblem => ({ kind: 'settings', id: undefined, index: 0, ...fault }));
  const parsed = new Map(
    (Object.keys(definitions) as Kind[]).map((kind) => [
      kind,
      parseKind(kind, definitions[kind]!, raw[kind] ?? [], known, problems, cacheOf(kind)),
    ]),
  );
  const kinds = Object.fromEntries(Array.from(parsed, ([kind, { entries }]) => [kind, entries]));
  const pack = { ...kinds, settings: value ?? settings.parse({}) } as Pack;
  addBuiltIns(pack);

  const warnings: LintProblem[] = [];
  const into =
    (list: LintProblem[]): Report =>
    (kind, id, path, message) =>
      list.push({ kind, id, index: (kind !== 'settings' && parsed.get(kind)!.indexes.get(id!)) || 0, path, message });
  for (const pass of layer.keepsRules ? PASSES : [...RULE_PASSES, ...PASSES]) pass(pack, into(problems), known);
  review?.(pack, {
    ...layer,
    problem: into(problems),
    warning: into(warnings),
    known,
    kinds: definitions,
    written: raw,
    hasNoErrors: problems.length === 0,
  });
  return { parsed: pack, known, problems, warnings };
}
