import type { z } from 'zod';
import type { FormulaProblem } from '#formula';
import type { Calendar } from './calendar.js';

export type ReferenceKind =
  | 'attributes'
  | 'pools'
  | 'grids'
  | 'surfaces'
  | 'elements'
  | 'stages'
  | 'pipelines'
  | 'channels'
  | 'tags'
  | 'effects'
  | 'abilities'
  | 'aiProfiles'
  | 'rarities'
  | 'relics'
  | 'vessels'
  | 'perks'
  | 'items'
  | 'artifacts'
  | 'currencies'
  | 'lootTables'
  | 'encounters'
  | 'guildmasters';
export type ScopeName = 'battle' | 'stage' | 'channel';

/** The ids and formulas in a value. Noting them as it is parsed finds them in any kind and any mechanic. */
export interface Mentions {
  references: [kind: ReferenceKind, id: string][];
  formulas: Set<string>;
}

/** What the pack under check defines, so that one parse reports shapes, ids and formulas together. */
export interface Known {
  /** Of a `ReferenceKind`, or of any kind of entry. */
  ids(kind: string): ReadonlySet<string>;
  /** What each value that was parsed mentions, by that value as it was written. */
  readonly mentions: Map<unknown, Mentions>;
  formulaProblems(scope: ScopeName, text: string): FormulaProblem[];
  /** Of a formula over a guild and, if one is named, over an event. */
  guildFormulaProblems(text: string, event?: string): FormulaProblem[];
  calendarFaults(calendar: Calendar): Iterable<readonly [field: string | undefined, message: string]>;
  readonly eventNames: readonly string[];
  /** ` Did you mean …?`, or nothing. */
  suggest(word: string, choices: Iterable<string>): string;
  /** The names that a sound formula reads. */
  reads(scope: ScopeName, text: string): ReadonlySet<string>;
}

// zod hands a refinement no state of the caller's, and parsing is synchronous.
let known: Known | undefined;
let mentions: Mentions | undefined;

export function withKnown<T>(current: Known, input: unknown, parse: () => T): T {
  known = current;
  current.mentions.set(input, (mentions = { references: [], formulas: new Set() }));
  try {
    return parse();
  } finally {
    known = mentions = undefined;
  }
}

const NOUNS: Partial<Record<ReferenceKind, string>> = {
  abilities: 'ability',
  aiProfiles: 'AI profile',
  channels: 'damage type',
  currencies: 'currency',
  lootTables: 'loot table',
  rarities: 'rarity',
};

/** For an unknown id that is like no known one. */
const ADVICE: Partial<Record<ReferenceKind, string>> = {
  // A relic names its resource "Mana" or the like, but costs do not.
  pools: ' A relic\'s own pool is "resource", whatever its name.',
  rarities: ' A pack lists its own under "rarities" in pack.yaml.',
};

/** Undefined unless a pack is being checked. */
export const knownIds = (kind: ReferenceKind) => known?.ids(kind);

/** With several kinds, an id of any of them will do. */
export function checkReference(
  kind: ReferenceKind | ReferenceKind[],
  id: string,
  context: z.RefinementCtx,
  path: string[] = [],
): void {
  const kinds = [kind].flat();
  for (const one of kinds) mentions?.references.push([one, id]);
  if (!known || kinds.some((one) => known!.ids(one).has(id))) return;
  const nouns = kinds.map((one) => NOUNS[one] ?? one.slice(0, -1)).join(' or ');
  const choices = (function* () {
    for (const one of kinds) yield* known.ids(one);
  })();
  const fallback = ADVICE[kinds[0]!] ?? '';
  const message = `There is no ${nouns} "${id}".${known.suggest(id, choices) || fallback}`;
  context.addIssue({ code: 'custom', message, path, continue: true });
}

export function checkFormulaIn(scope: ScopeName, value: unknown, context: z.RefinementCtx): void {
  if (!known || typeof value !== 'string') return;
  const problems = known.formulaProblems(scope, value);
  if (problems.length === 0) mentions?.formulas.add(value);
  reportFormula(problems, context);
}

function reportFormula(problems: FormulaProblem[], context: z.RefinementCtx, path: string[] = []): void {
  for (const { message, ...inFormula } of problems) {
    context.addIssue({ code: 'custom', message, path: [...path], params: { inFormula }, continue: true });
  }
}

export function checkGuildFormula(value: unknown, context: z.RefinementCtx, event?: string, path?: string[]): void {
  // An unknown event has been reported already.
  if (!known || typeof value !== 'string' || (event !== undefined && !known.eventNames.includes(event))) return;
  reportFormula(known.guildFormulaProblems(value, event), context, path);
}

export function checkEventName(name: string, context: z.RefinementCtx): void {
  if (!known || known.eventNames.includes(name)) return;
  const message = `A guild has no event "${name}".${known.suggest(name, known.eventNames)}`;
  context.addIssue({ code: 'custom', message, continue: true });
}

export function checkCalendar(calendar: Calendar, context: z.RefinementCtx): void {
  for (const [field, message] of known?.calendarFaults(calendar) ?? []) {
    context.addIssue({ code: 'custom', message, path: field ? [field] : [], continue: true });
  }
}
