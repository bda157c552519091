// How names are folded for search. The results are stored, so a change here needs a migration that empties `name_words`
// and sets the keys in `names` to null, from which both are made again.

/** Letters that have no accent to take off, though people type them as if they had. */
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
};

export const foldName = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/(?=\p{Mn})\p{Diacritic}|\p{Default_Ignorable_Code_Point}/gu, '')
    .replaceAll(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter)
    .replaceAll('’', "'")
    .replaceAll(/\s+/g, ' ')
    .trim();

const WORD_START = new RegExp(
  [
    String.raw`(?<=^|\s)\S`,
    // After punctuation, and where letters meet digits or a capital, as in "[EU]IronWolves99".
    String.raw`(?<![\p{L}\p{M}])\p{L}|(?<!\p{N})\p{N}|(?<=\p{Ll}\p{M}*)\p{Lu}`,
    // These scripts put no spaces between words, so any letter may begin one.
    String.raw`(?=\p{L})[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`,
  ].join('|'),
  'gu',
);

/** A name from each of its words on, folded: "Iron Wolves" gives "iron wolves" and "wolves". */
export const wordsOf = (name: string): string[] =>
  [...new Set(Array.from(name.matchAll(WORD_START), ({ index }) => foldName(name.slice(index))))].filter(Boolean);
