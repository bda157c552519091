import type { z } from 'zod';
import { addBuiltIns, byId } from './built-ins.js';
import { KINDS, type Kind, type KindDefinition, type LintProblem, type Pack, type RawPack } from './kinds.js';
import { effectCycles, stageCycles } from './lint/cycles.js';
import { ECONOMY_PASSES } from './lint/economy.js';
import type { Known } from './schema/known.js';
import { parseWith } from './lint/parse.js';
import type { Report, Review } from './lint/pass.js';
import { passiveCycles } from './lint/passive-cycles.js';
import { defaultPipelines, earlyReads, stageOrder } from './lint/pipelines.js';
import { attributeClamps, castableSpells, impactNeedsZone, oneShield, startingLineups } from './lint/sense.js';
import { fieldOf, survey } from './lint/survey.js';
import { TACTICS_PASSES } from './lint/tactics.js';
import { PACK_FORMAT, type PackFormat } from './stored/stored-pack.js';

const PASSES = [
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
  startingLineups,
  ...TACTICS_PASSES,
  ...ECONOMY_PASSES,
];

function parseKind(
  kind: Kind,
  { schema, folder }: KindDefinition,
  inputs: unknown[],
  known: Known,
  problems: LintProblem[],
) {
  const entries: { id: string }[] = [];
  const indexes = new Map<string, number>();
  inputs.forEach((input, index) => {
    const written = fieldOf(input, 'id');
    const id = typeof written === 'string' ? written : undefined;
    const { value, faults } = parseWith(known, schema as z.ZodType<{ id: string }>, input);
    if (id !== undefined && indexes.has(id)) {
      faults.push({ path: ['id'], message: `The id "${id}" is defined twice in ${folder}.` });
    } else if (id !== undefined) {
      indexes.set(id, index);
      // A plugin's schema may give what JSON cannot hold. Its entries are then the same before and after they are stored.
      if (value) entries.push(kind in KINDS ? value : (JSON.parse(JSON.stringify(value)) as typeof value));
    }
    for (const fault of faults) problems.push({ kind, id, index, ...fault });
  });
  return { entries: entries.sort(byId), indexes };
}

/** Checks a pack and fills in its defaults. It gives a pack only when there is no problem. */
export function buildPack(
  raw: RawPack,
  review?: Review,
  format: PackFormat = PACK_FORMAT,
): { pack?: Pack; problems: LintProblem[]; warnings: LintProblem[] } {
  const { kinds: definitions, settings } = format;
  const known = survey(raw, format);
  const { value, faults } = parseWith(known, settings, raw.settings ?? {});
  const problems = faults.map((fault): LintProblem => ({ kind: 'settings', id: undefined, index: 0, ...fault }));
  const parsed = new Map(
    (Object.keys(definitions) as Kind[]).map((kind) => [
      kind,
      parseKind(kind, definitions[kind]!, raw[kind] ?? [], known, problems),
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
  for (const pass of PASSES) pass(pack, into(problems), known);
  review?.(pack, {
    problem: into(problems),
    warning: into(warnings),
    known,
    kinds: definitions,
    written: raw,
    isWhole: problems.length === 0,
  });
  return problems.length > 0 ? { problems, warnings } : { pack, problems, warnings };
}
