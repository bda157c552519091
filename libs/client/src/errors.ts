import { Problem, type ProblemCode, type ProblemDocument, PROBLEMS } from '#protocol/wire';
import type { CodesOf } from './types/derive.js';

/**
 * Whether the error is a `Problem`, with one of these codes if any are given. For a plugin's own codes, name its
 * contract: `isProblem<typeof wellContract>(error, 'too_little')`.
 */
export const isProblem = <C = never>(error: unknown, ...codes: (ProblemCode | CodesOf<C>)[]): error is Problem =>
  error instanceof Problem && (codes.length === 0 || codes.includes(error.code));

const TRANSIENT_STATUSES = new Set([408, 429, 503]);

/** Whether the same call may succeed later, as after a timeout, a rate limit or an outage. */
export const isTransient = (error: unknown): boolean => isProblem(error) && TRANSIENT_STATUSES.has(error.status);

/** The request may have arrived, but no reply did. */
export const noAnswer = (cause: string) => new Problem('outcome_unknown', `No answer came: ${cause}.`, 0);

export const otherGuild = () => new Problem('session_ended', 'The guild that made this call is no longer signed in.');

/** A newer server may send a code that this client does not know. */
export function problemFrom(document: ProblemDocument): Problem {
  if (Object.hasOwn(PROBLEMS, document.code)) return Problem.from(document);
  const { code, status } = document;
  return Object.assign(Problem.from({ ...document, code: 'internal' }), { code, status });
}
