// Turns one of a pack's lists of words into a search of folded text. It is a trie, so a long list costs a text no more.
import { fold, type Span } from './fold.js';

/** Scripts in which no space ends a word, or in which endings are joined to it. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{Script=${script}}`)
  .join('');
export const IS_UNSPACED = new RegExp(`[${UNSPACED}ー]`, 'u');
const LETTER = /[\p{L}\p{M}]/u;

/** A character as often as it repeats. Any gap counts as one space. */
interface Run extends Span {
  readonly character: string;
  readonly count: number;
}

interface Entry {
  readonly runs: readonly Run[];
  /** Whether more letters may come before it, and after it. */
  readonly opensStart: boolean;
  readonly opensEnd: boolean;
}

interface Node {
  readonly next: Map<string, Node>;
  readonly entries: Entry[];
}

const runsOf = (text: string): Run[] =>
  Array.from(text.matchAll(/\s+|([^])\1*/gu), ({ 0: run, 1: character, index: start }) => ({
    character: character ?? ' ',
    count: character ? run.length / character.length : 1,
    start,
    end: start + run.length,
  }));

const isSpacedLetter = (run: Run | undefined) =>
  !!run && LETTER.test(run.character) && !IS_UNSPACED.test(run.character);

function parse(written: string): Entry {
  const runs = runsOf(fold(written.replace(/^\*|\*$/g, '')).text.trim());
  const isUnspaced = (run: Run | undefined) => IS_UNSPACED.test(run?.character ?? '');
  return {
    runs,
    opensStart: written.startsWith('*') || isUnspaced(runs[0]),
    opensEnd: written.endsWith('*') || isUnspaced(runs.at(-1)),
  };
}

/** The text has the entry's characters from the run `first` on. This checks their counts, and the edges. */
function fits({ runs, opensStart, opensEnd }: Entry, text: readonly Run[], first: number): boolean {
  if (!opensStart && isSpacedLetter(text[first - 1])) return false;
  if (!opensEnd && isSpacedLetter(text[first + runs.length])) return false;
  return runs.every(({ count }, index) => {
    const extra = text[first + index]!.count - count;
    const isOpen = (index === 0 && opensStart) || (index === runs.length - 1 && opensEnd);
    // A letter may be drawn out, as in "woooord". One more is not enough, since that often makes another word.
    return extra === 0 || extra >= (isOpen ? 1 : 2);
  });
}

/** For each run, the start and the end of the word that it is in. A run that is no letter stands alone. */
function wordsOf(runs: readonly Run[]): Span[] {
  let word = { start: 0, end: 0 };
  return runs.map((run, index) => {
    if (!isSpacedLetter(run) || !isSpacedLetter(runs[index - 1])) word = { start: run.start, end: run.end };
    word.end = run.end;
    return word;
  });
}

/** An entry is a whole word or phrase. A `*` at either end stands for any more letters, which the span then includes. */
export function compileWordList(list: readonly string[]): (text: string) => Span[] {
  const root: Node = { next: new Map(), entries: [] };
  for (const entry of list.map(parse)) {
    let node = root;
    for (const { character } of entry.runs) {
      if (!node.next.has(character)) node.next.set(character, { next: new Map(), entries: [] });
      node = node.next.get(character)!;
    }
    node.entries.push(entry);
  }
  return (text) => {
    const runs = root.next.size > 0 ? runsOf(text) : [];
    const spans: Span[] = [];
    let words: Span[] | undefined;
    for (let first = 0; first < runs.length; first++) {
      let node: Node | undefined = root;
      for (let last = first; last < runs.length && (node = node.next.get(runs[last]!.character)); last++) {
        if (!node.entries.some((entry) => fits(entry, runs, first))) continue;
        words ??= wordsOf(runs);
        spans.push({ start: words[first]!.start, end: words[last]!.end });
      }
    }
    return spans;
  };
}
