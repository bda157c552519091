import type { Kind, LintProblem, Pack } from '../kinds.js';
import type { Known } from './known.js';

export type Report = (kind: Kind, id: string, path: LintProblem['path'], message: string) => void;

/** A check across entries. The pack holds only those entries that are sound by themselves. */
export type LintPass = (pack: Pack, report: Report, known: Known) => void;

/** Visits every object inside an entry. */
export function visitObjects(
  value: unknown,
  visit: (object: Record<string, unknown>, path: LintProblem['path']) => void,
  path: LintProblem['path'] = [],
): void {
  if (typeof value !== 'object' || value === null) return;
  const isList = Array.isArray(value);
  if (!isList) visit(value as Record<string, unknown>, path);
  for (const [key, inner] of Object.entries(value)) visitObjects(inner, visit, [...path, isList ? Number(key) : key]);
}
