import type { z } from 'zod';
import type { LintProblem } from '../kinds.js';
import { withKnown, type Known } from '../schema/known.js';

export type Fault = Pick<LintProblem, 'path' | 'message' | 'inFormula'>;

function faultsOf(issue: z.core.$ZodIssue, parent: Fault['path'] = []): Fault[] {
  const path = [...parent, ...(issue.path as Fault['path'])];
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ path: [...path, key], message: `There is no field "${key}" here.` }));
  }
  if (issue.code === 'invalid_union') {
    // The branch whose faults lie inside the value is the one that the author meant.
    const inside = (inner: z.core.$ZodIssue) => inner.path.length > 0 || inner.code === 'unrecognized_keys';
    const meant = issue.errors.findLast((branch) => branch.every(inside));
    const listed = issue.errors.find((branch) => branch[0]?.code === 'invalid_value');
    const branch = meant ?? listed;
    if (branch) return branch.flatMap((inner) => faultsOf(inner, path));
  }
  return [{ path, message: issue.message, ...(issue.code === 'custom' && issue.params) }];
}

const missing = (issue: z.core.$ZodRawIssue) =>
  issue.input === undefined ? `The field "${String(issue.path?.at(-1))}" is missing.` : undefined;

/** Checks one value's shape, and the ids and formulas in it. */
export function parseWith<T>(known: Known, schema: z.ZodType<T>, input: unknown): { value?: T; faults: Fault[] } {
  const { data, error } = withKnown(known, input, () => schema.safeParse(input, { error: missing }));
  return { value: data, faults: error?.issues.flatMap((issue) => faultsOf(issue)) ?? [] };
}
