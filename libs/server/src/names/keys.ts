// Names that look alike get the same keys. The keys are stored, so a change here needs a migration that sets them to
// null in the table `names`, from which they are made again.
import unhomoglyph from 'unhomoglyph';
import { slugOf } from '../values.js';

/** Two names look alike if either key is the same. */
export interface NameKeys {
  /** Of the letters as they are written: a Greek `ν` passes for a `v`. */
  readonly writtenKey: string;
  /** Of the name in capitals: a Cyrillic `н` and `Н` are one letter, though only the capital passes for an `H`. */
  readonly capitalsKey: string;
}

/** With the blank Braille pattern, and the Arabic tatweel, which only stretches a word. */
const BLANKS = /[\s\p{Default_Ignorable_Code_Point}\u2800\u0640]/gu;

/** The skeleton of UTS #39. */
const skeleton = (text: string) => unhomoglyph(text.normalize('NFD')).normalize('NFD');

/**
 * The skeleton makes an `l` of `I` and `1`. A capital `L` keeps its case, since it would otherwise join them, and make
 * `MAIL` and `MALL` one name. A dot on an `i` or an `l` does not show.
 */
const keyOf = (text: string) =>
  skeleton(skeleton(text).normalize('NFKD'))
    .split('L')
    .map((part) => skeleton(part.toLowerCase()).toLowerCase())
    .join('L')
    .replaceAll(BLANKS, '')
    .replaceAll(/(?<=[il])\u0307/g, '');

/** For names that nobody may have, a near miss such as `Admln` counts too. */
const loosen = (key: string) => key.replaceAll(/[iL]/g, 'l');

export const nameKeys = (name: string): NameKeys => ({
  writtenKey: keyOf(name),
  capitalsKey: keyOf(slugOf(name).toUpperCase()),
});

const keysOf = (name: string) => Object.values({ ...nameKeys(name) });

export function lookAlike(one: string, other: string): boolean {
  const keys = keysOf(other);
  return keysOf(one).some((key, index) => key === keys[index]);
}

const DEFAULT_NAME = new RegExp(`^${loosen(keyOf('guild'))}(?:${Array.from('0123456789abcdef', keyOf).join('|')}){8}$`);

/** Whether it looks like the name that some guild has before its player gives it one. */
export const looksLikeDefault = (name: string) => keysOf(name).some((key) => DEFAULT_NAME.test(loosen(key)));

/** Accents and punctuation do not make a reserved name free, and nor does a number after it. */
const bareKeys = (text: string) =>
  [text, text.replace(/[^\p{L}\p{M}]+$/u, '')]
    .flatMap(keysOf)
    .map((key) => loosen(key).replaceAll(/[^\p{L}\p{N}]/gu, '') || key)
    .filter(Boolean);

export interface Reserved {
  readonly reserved: readonly string[];
  readonly reservedWords: readonly string[];
}

const indexes = new WeakMap<readonly string[], Set<string>>();

function isListed(list: readonly string[], text: string): boolean {
  let index = indexes.get(list);
  if (!index) indexes.set(list, (index = new Set(list.flatMap(bareKeys))));
  return bareKeys(text).some((key) => index.has(key));
}

export const isReserved = (name: string, { reserved, reservedWords }: Reserved) =>
  isListed(reserved, name) ||
  [name, ...name.split(/[^\p{L}\p{M}\p{N}]+/u)].some((word) => isListed(reservedWords, word));
