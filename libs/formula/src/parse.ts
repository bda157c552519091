import { parse, SyntaxError as GrammarError } from './generated/parser.js';
import { FORMULA_LIMITS, refuse, refuseDepth } from './problems.js';
import type { Statement } from './tree.js';

interface Failure {
  location: { start: { offset: number } };
  expected: { text?: string; description?: string }[];
}

/** What people write from habit, by the text at which parsing stops. */
const HINTS: [RegExp, string][] = [
  [/^(\^|\*\*)/, 'For a power, write pow(base, exponent).'],
  [/^=/, 'To compare, write ==.'],
  [/^(&|and\b)/i, 'For "and", write &&.'],
  [/^(\||or\b)/i, 'For "or", write ||.'],
  [/^,\d/, 'Write decimals with a point.'],
];

function describeFailure(text: string, { location, expected }: Failure): string {
  const rest = text.slice(location.start.offset);
  const found = /^(?:[\p{L}\p{N}_]+|\*\*|.)/su.exec(rest)?.[0];
  const wanted = new Set(expected.flatMap(({ text, description }) => (text ? `"${text}"` : (description ?? []))));
  for (const noise of ['space', 'a new line', '";"', '"if"', '"else"', '"def"', '"return"']) wanted.delete(noise);
  const hint = HINTS.find(([pattern]) => pattern.test(rest))?.[1];
  const advice = hint ?? (wanted.size > 0 ? `Expected ${[...wanted].sort().reverse().join(' or ')}.` : '');
  return `${found ? `Unexpected ${JSON.stringify(found)}.` : 'The formula ends too soon.'} ${advice}`.trim();
}

export function parseFormula(text: string): Statement[] {
  if (text.length > FORMULA_LIMITS.characters) {
    refuse(text, 0, `A formula may have ${FORMULA_LIMITS.characters} characters at most; this one has ${text.length}.`);
  }
  try {
    return parse(text, {
      maxDepth: FORMULA_LIMITS.depth,
      tooDeep: (offset: number) => refuseDepth(text, offset),
      refuse: (message: string, offset: number) => refuse(text, offset, message),
    }) as Statement[];
  } catch (error) {
    if (!(error instanceof GrammarError)) throw error;
    const failure: Failure = error;
    return refuse(text, failure.location.start.offset, describeFailure(text, failure));
  }
}
