import { isProblem } from '#client';
import { withLocalTimes, words } from './format.js';

/** Whether the server has looked at a request and said no, so that asking again would not help. */
export const isRefusal = (error: unknown) => isProblem(error) && error.status < 500 && error.status !== 429;

/** The server names a field by its path, as in "goods.gold: must not be empty; reason: …". */
const FIELD_PATHS = /(?<=^|; )(\w+)[^\s;]*: /g;

/** An error in an operator's words and time zone. `labelOf` gives what a form calls a field. */
export function describeError(error: Error, labelOf?: (field: string) => string | undefined): string {
  if (isProblem(error, 'outcome_unknown')) return 'The server did not answer.';
  const text = withLocalTimes(error.message);
  if (!isProblem(error, 'invalid_input')) return text;
  return text
    .replaceAll(FIELD_PATHS, (_, field: string) => `${labelOf?.(field) ?? words(field)}: `)
    .replaceAll('Invalid UUID', 'must be a whole id')
    .replaceAll('Too small: expected string to have >=1 characters', 'must not be empty')
    .replaceAll(
      /Too (?:small|big): expected \w+ to (be|have) ([<>])=/g,
      (_, verb: string, sign: string) => `must ${verb} at ${sign === '>' ? 'least' : 'most'} `,
    )
    .replace(/[^.?]$/, '$&.');
}
