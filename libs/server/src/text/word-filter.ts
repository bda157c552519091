// The standard word filter: the English list of the package `obscenity`, and the pack's own words.
import { createRequire } from 'node:module';
import type * as Obscenity from 'obscenity';
import { COMPOUNDS, rudeWordAt } from './english.js';
import { fold, type Folded, joinSpeltOut, type Span } from './fold.js';
import { compileWordList, IS_UNSPACED } from './word-list.js';

/** Gives the parts of a text that are offensive. */
export type WordFilter = (text: string) => readonly Span[];

/** The pack's `wordFilter`. */
export interface WordLists {
  readonly english: boolean;
  readonly blocked: readonly string[];
  readonly allowed: readonly string[];
}

/** It is loaded at the first text, and with `require` because a command cannot wait. */
function loadLibrary() {
  const library = createRequire(import.meta.url)('obscenity') as typeof Obscenity;
  const decoders = [library.resolveConfusablesTransformer(), library.resolveLeetSpeakTransformer()];
  const decodeUnit = (unit: string) =>
    String.fromCharCode(decoders.reduce((code, { transform }) => transform(code) ?? code, unit.charCodeAt(0)));
  return {
    matcher: new library.RegExpMatcher({
      ...library.englishDataset.build(),
      blacklistMatcherTransformers: library.englishRecommendedBlacklistMatcherTransformers.slice(-1),
    }),
    /** Puts Latin letters in place of their look-alikes, and of the digits and signs that stand for them. */
    decode: (text: string) => text.replace(/[^a-z ]/g, (unit) => decodeUnit(unit).toLowerCase()[0]!),
  };
}
let library: ReturnType<typeof loadLibrary> | undefined;

const HEX_ID = /^[\da-f]{4,}$/;
/** An amount with its unit, as in "45s". */
const AMOUNT = /^\d+[a-z]$/;
/** A short name with a number, as in "A55" or "Ti75". It is mostly digits, so it spells a word only by chance. */
const SHORT_LABEL = /^[A-Z][a-zA-Z]?\d+$/;

const splitsNumber = (text: string, index: number) => /^\d\d$/.test(text.slice(Math.max(0, index - 1), index + 1));

/** What decodes to a rude word may instead be a word of another script, or a part of a number or of an id. */
function mayBeDisguise(original: string, { text, sources }: Folded, { start, end }: Span): boolean {
  const written = text.slice(start, end);
  if (!/[a-z]/.test(written) || AMOUNT.test(written) || splitsNumber(text, start) || splitsNumber(text, end))
    return false;
  if (SHORT_LABEL.test(original.slice(sources[start]!.start, sources[end - 1]!.end))) return false;
  while (/[\da-z]/.test(text[start - 1] ?? '')) start--;
  while (/[\da-z]/.test(text[end] ?? '')) end++;
  return !HEX_ID.test(text.slice(start, end));
}

function englishWords(original: string, { text, sources }: Folded, decoded: string): Span[] {
  const isStart = (index: number) => {
    const start = sources[index]!.start;
    const pair = original.slice(start - 1, start + 1);
    return /^\p{Ll}\p{Lu}$/u.test(pair) || IS_UNSPACED.test(pair);
  };
  let coveredTo = 0;
  return library!.matcher.getAllMatches(decoded, true).flatMap(({ startIndex: start, endIndex }) => {
    if (endIndex < coveredTo) return [];
    const word = rudeWordAt(text, decoded, { start, end: endIndex + 1 }, isStart);
    if (!word) return [];
    coveredTo = word.end;
    // With an accent, a word of three letters is most likely one of another language, such as Vietnamese.
    const written = original.slice(sources[word.start]!.start, sources[word.end - 1]!.end);
    return word.end - word.start <= 3 && /\p{M}/u.test(written.normalize('NFD')) ? [] : [word];
  });
}

export function standardWordFilter({ english, blocked, allowed }: WordLists): WordFilter {
  const findBlocked = compileWordList(english ? [...blocked, ...COMPOUNDS] : blocked);
  const findAllowed = compileWordList(allowed);

  function search(original: string, folded: Folded): Span[] {
    const { text, sources } = folded;
    const find = (reading: string) => [
      ...findBlocked(reading),
      ...(english ? englishWords(original, folded, reading) : []),
    ];
    const decoded = (library ??= loadLibrary()).decode(text);
    const disguised = decoded === text ? [] : find(decoded).filter((span) => mayBeDisguise(original, folded, span));
    const exempt = findAllowed(text);
    return [...find(text), ...disguised]
      .filter(({ start, end }) => !exempt.some((span) => span.start <= start && end <= span.end))
      .map(({ start, end }) => ({ start: sources[start]!.start, end: sources[end - 1]!.end }));
  }

  return (original) => {
    const folded = fold(original);
    const joined = joinSpeltOut(folded);
    return [...search(original, folded), ...(joined ? search(original, joined) : [])];
  };
}
