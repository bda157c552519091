// Keeps one player's text from breaking the screen of another.

const MOST_LINES = 8;
/** Burmese puts five signs on one consonant. */
const MOST_MARKS = 5;
/** Of the accents that any script may borrow, Vietnamese and polytonic Greek need the most. */
const MOST_ACCENTS = 3;
/** The flag of Scotland ends in six invisible tags. */
const MOST_INVISIBLE = 6;

const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/u;
/** The marks U+200E, U+200F and U+061C stay: right-to-left text needs them, and they cannot reverse what follows. */
const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u206f\ufff9-\ufffb]/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const ACCENT = /\p{Script=Inherited}/u;
/** An invisible character does not end a stack, since the marks behind it still pile up on the same letter. */
const STACK = /[\p{M}\p{Default_Ignorable_Code_Point}]{2,}/gu;
const WIDE_GAP = /[\p{Zs}\u2800]{9,}/gu;
const VISIBLE = /[^\s\u2800\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** Whether a reader would see nothing of it. */
export const isBlank = (text: string): boolean => !VISIBLE.test(text);

function flatten(stack: string): string {
  const marks = new Set<string>();
  let [accents, invisible, kept] = [0, 0, ''];
  for (const character of stack) {
    if (INVISIBLE.test(character)) {
      if (++invisible <= MOST_INVISIBLE) kept += character;
    } else if (marks.size < MOST_MARKS && !marks.has(character)) {
      if (ACCENT.test(character) && ++accents > MOST_ACCENTS) continue;
      marks.add(character);
      kept += character;
    }
  }
  return kept;
}

/** Drops control characters, direction overrides, piles of accents and blank lines. Lines past the last are joined. */
export function tidyText(text: string): string {
  const lines = text
    .split(LINE_BREAK)
    .map((line) => line.replaceAll('\t', ' ').replace(CONTROLS, '').replace(STACK, flatten).replace(WIDE_GAP, ' '))
    .map((line) => (isBlank(line) ? '' : line))
    .filter((line, index, all) => line !== '' || all[index - 1]);
  const rest = lines.splice(MOST_LINES - 1).filter(Boolean);
  return [...lines, rest.join(' ')].join('\n').trim();
}
