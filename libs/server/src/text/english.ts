// Decides which of the library's matches are rude. The library also finds a rude word inside an innocent one.
import type { Span } from './fold.js';

const oneOf = (words: string) => `(?:${words.trim().split(/\s+/).join('|')})`;

/** These count anywhere, even inside a longer word. */
const UNMISTAKABLE = new RegExp(
  oneOf(`fu+c+k bi+tch nigg+(?:er|a(?!rd)) fa+gg+ot cunt(?!horpe) blowjob handjob buttplug deepthroat dildo ejacul
    fellati gangbang hentai masturbat jizz asshole arsehole dickhead cocksuck shithead bullshit porno`),
);
const PREFIX = oneOf('dog ape bat dumb fat big mother mutha mega super');
const SUFFIX = oneOf(`s es ed er ers ing in y ies ty ted ting ter z head heads face faces hole holes hat wipe bag
  suck sucker suckers lord show ity`);

/** Everyday words that would otherwise pass for a rude word with an ending. */
const INNOCENT = new RegExp(
  `^${oneOf(`[a-z]anals? annals? assess asser arsin booby boobies bestials? cocked cockers? cocksy cocky cocking cumin
    cummins? cummers? cucking chinked chinking dickers? dicky dickies fagin pennis pricked pricking rappee?s? retarders?
    retarding scatt\\w* sexed sexes sexing titers? titters?`)}$`,
);

/** The library looks for these words' rude parts only at the edge of a word. */
export const COMPOUNDS = ['dumbass*', 'jackass*', 'smartass*', 'fatass*', 'bullshit*', 'horseshit*', 'dipshit*'];

const LETTER = /[\p{L}\p{M}]/u;

/** `isStart` says where a word begins within a run of letters, as at the capital of "BigWord". */
function wordAround(text: string, { start, end }: Span, isStart: (index: number) => boolean): Span {
  while (start > 0 && LETTER.test(text[start - 1]!) && !isStart(start)) start--;
  while (end < text.length && LETTER.test(text[end]!) && !isStart(end)) end++;
  return { start, end };
}

const [IS_PREFIX, IS_SUFFIX] = [new RegExp(`^${PREFIX}?$`), new RegExp(`^${SUFFIX}?$`)];

/**
 * A match is rude if it is a word by itself, with a usual beginning or ending at most. `text` is as it was written,
 * and `decoded` has letters in place of look-alikes and digits.
 */
export function rudeWordAt(
  text: string,
  decoded: string,
  match: Span,
  isStart: (index: number) => boolean,
): Span | undefined {
  const word = wordAround(text, match, isStart);
  const whole = decoded.slice(word.start, word.end);
  if (UNMISTAKABLE.test(whole)) return word;
  const [before, after] = [decoded.slice(word.start, match.start), decoded.slice(match.end, word.end)];
  // The last letter may be drawn out, or doubled before an ending.
  const ending = after.replace(new RegExp(`^\\u{${decoded.charCodeAt(match.end - 1).toString(16)}}+`, 'u'), '');
  const hasUsualForm = IS_PREFIX.test(before) && (IS_SUFFIX.test(after) || IS_SUFFIX.test(ending));
  return hasUsualForm && !INNOCENT.test(whole) ? word : undefined;
}
