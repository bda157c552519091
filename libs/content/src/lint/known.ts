import type { z } from 'zod';
import type { FormulaProblem } from '#formula';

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

/** What the pack under check defines, so that one parse reports shapes, ids and formulas together. */
export interface Known {
  ids(kind: ReferenceKind): ReadonlySet<string>;
  formulaProblems(scope: ScopeName, text: string): FormulaProblem[];
  /** ` Did you mean …?`, or nothing. */
  suggest(word: string, choices: Iterable<string>): string;
  /** The names that a sound formula reads. */
  reads(scope: ScopeName, text: string): ReadonlySet<string>;
}

// zod hands a refinement no state of the caller's, and parsing is synchronous.
let known: Known | undefined;

export function withKnown<T>(current: Known, parse: () => T): T {
  known = current;
  try {
    return parse();
  } finally {
    known = undefined;
  }
}

const NOUNS: Partial<Record<ReferenceKind, string>> = {
  abilities: 'ability',
  aiProfiles: 'AI profile',
  channels: 'damage type',
  currencies: 'currency',
  lootTables: 'loot table',
};

export function checkReference(kind: ReferenceKind, id: string, context: z.RefinementCtx, path: string[] = []): void {
  const ids = known?.ids(kind);
  if (!ids || ids.has(id)) return;
  const message = `There is no ${NOUNS[kind] ?? kind.slice(0, -1)} "${id}".${known!.suggest(id, ids)}`;
  context.addIssue({ code: 'custom', message, path, continue: true });
}

export function checkFormulaIn(scope: ScopeName, value: unknown, context: z.RefinementCtx): void {
  if (!known || typeof value !== 'string') return;
  for (const { message, ...inFormula } of known.formulaProblems(scope, value)) {
    context.addIssue({ code: 'custom', message, params: { inFormula }, continue: true });
  }
}
