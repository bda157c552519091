import { KIND_NAMES, type Kinds, type LintProblem, type Pack, type RawPack } from '../kinds.js';
import type { Known } from '../schema/known.js';

export type Report = (
  kind: LintProblem['kind'],
  id: string | undefined,
  path: LintProblem['path'],
  message: string,
) => void;

/** A check across entries. The pack holds only those entries that are sound by themselves. */
export type LintPass = (pack: Pack, report: Report, known: Known) => void;

/** How the pack under check came about. */
export interface LayerContext {
  /** It is a checked pack with overlays that change no rule of battles, so those need no second review. */
  keepsRules: boolean;
  /** Those of all the pack's overlays, as they were written. */
  patches: readonly object[];
  /** The id of the overlay that adds an entry, if one does. */
  overlayOf(this: void, kind: string, id: string): string | undefined;
}

export interface ReviewContext extends LayerContext {
  /** Reports an error: something that can never work as written. */
  problem: Report;
  /** Reports a warning: something that is probably a mistake. */
  warning: Report;
  known: Known;
  kinds: Kinds;
  /** The entries as they were written, without defaults. */
  written: RawPack;
  /** Whether every entry is sound, so that what the pack lacks is truly missing. */
  hasNoErrors: boolean;
}

/** A check of what a designer meant. The engine can run a pack that fails it, so no stored release has to pass. */
export type Review = (pack: Pack, context: ReviewContext) => void;

/** Visits every object inside an entry. */
export function visitObjects(
  value: unknown,
  visit: (object: Record<string, unknown>, path: LintProblem['path']) => void,
  path: LintProblem['path'] = [],
): void {
  if (typeof value !== 'object' || value === null) return;
  const isList = Array.isArray(value);
  if (!isList) visit(value as Record<string, unknown>, path);
  for (const [key, inner] of Object.entries(value))
    if (key !== 'custom') visitObjects(inner, visit, [...path, isList ? Number(key) : key]);
}

/** Visits every object in a pack, its settings included. `fault` reports a problem at some keys below that object. */
export function visitPack(
  pack: Pack,
  report: Report,
  visit: (object: Record<string, unknown>, fault: (keys: LintProblem['path'], message: string) => void) => void,
): void {
  const within = (kind: LintProblem['kind'], id: string | undefined, entry: unknown) =>
    visitObjects(entry, (object, path) =>
      visit(object, (keys, message) => report(kind, id, [...path, ...keys], message)),
    );
  within('settings', undefined, pack.settings);
  for (const kind of KIND_NAMES) for (const entry of pack[kind]) within(kind, entry.id, entry);
}
