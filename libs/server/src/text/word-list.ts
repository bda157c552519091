// Turns one of a pack's lists of words into a search of folded text.
import { fold, type Span } from './fold.js';

/** Scripts in which no space ends a word, or in which endings are joined to it. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{Script=${script}}`)
  .join('');
export const IS_UNSPACED = new RegExp(`[${UNSPACED}ー]`, 'u');
const LETTER = String.raw`[[\p{L}\p{M}]--[${UNSPACED}]]`;

/** A letter may be drawn out, as in "woooord". Doubling is not enough, since that often makes another word. */
const patternOf = (word: string) =>
  word.replace(/\s+|([^])\1*/gu, (run, letter?: string) => {
    if (letter === undefined) return String.raw`\s+`;
    const escaped = `\\u{${letter.codePointAt(0)!.toString(16)}}`;
    return `${escaped}{${run.length / letter.length}}(?:${escaped}{2,20})?`;
  });

function parse(entry: string) {
  const word = fold(entry.replace(/^\*|\*$/g, '').trim()).text;
  const letters = Array.from(word);
  const edge = (isOpen: boolean, letter: string | undefined, boundary: string) =>
    isOpen ? `${LETTER}{0,40}` : IS_UNSPACED.test(letter ?? '') ? '' : boundary;
  return {
    word,
    before: edge(entry.startsWith('*'), letters[0], `(?<!${LETTER})`),
    after: edge(entry.endsWith('*'), letters.at(-1), `(?!${LETTER})`),
  };
}

/** An entry is a whole word or phrase. A `*` at either end stands for any more letters. */
export function compileWordList(entries: readonly string[]): (text: string) => Span[] {
  // Words with the same edges share one test of them, which keeps a list of thousands quick.
  const groups = new Map<string, { before: string; after: string; patterns: string[] }>();
  const longestFirst = entries.map(parse).sort((one, other) => other.word.length - one.word.length);
  for (const { word, before, after } of longestFirst.filter(({ word }) => word !== '')) {
    const group = groups.get(`${before} ${after}`) ?? { before, after, patterns: [] };
    groups.set(`${before} ${after}`, group);
    group.patterns.push(patternOf(word));
  }
  const expressions = Array.from(
    groups.values(),
    ({ before, after, patterns }) => new RegExp(`${before}(?:${patterns.join('|')})${after}`, 'gv'),
  );
  return (text) =>
    expressions.flatMap((expression) =>
      Array.from(text.matchAll(expression), ({ 0: found, index }) => ({ start: index, end: index + found.length })),
    );
}
