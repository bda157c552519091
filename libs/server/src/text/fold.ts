// Reduces a text to the letters that a reader sees, so that one spelling of a word stands for all of them.

/** A part of a text, as indexes for `slice`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Folded {
  readonly text: string;
  /** For each index of `text`, the part of the original that it came from. */
  readonly sources: readonly Span[];
}

/** A character with its marks, or a Korean syllable that is spelt out in parts. */
const CLUSTER = /[^][\p{M}\u1161-\u11ff]*/gu;
/** U+0640 only stretches an Arabic word. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u0640]/gu;
/** In these scripts a word is still read without its marks. In others a mark makes another letter. */
const OPTIONAL_MARKS = /^[\p{Script=Latin}\p{Script=Arabic}\p{Script=Hebrew}]/u;
/** Three or more single letters with a sign between each two, as in "w o r d" or "w.o.r.d". */
const SPELT_OUT = /(?<![\p{L}\p{M}\p{N}'’])\p{L}([ ._*-])\p{L}(?:\1\p{L})+(?![\p{L}\p{M}\p{N}'’])/gu;

function foldCluster(cluster: string): string {
  if (cluster.length === 1 && cluster < '\x80') return cluster.toLowerCase();
  const plain = cluster.replace(UNSEEN, '').normalize('NFKC').toLowerCase();
  // One character can stand for a whole Arabic phrase, which would make a text 18 times as long.
  if (plain.length > cluster.length * 4) return cluster;
  if (OPTIONAL_MARKS.test(plain)) return plain.normalize('NFD').replace(/\p{M}/gu, '');
  // An accent that makes no letter with its base is an ornament.
  return plain.replace(/\p{Script=Inherited}/gu, '');
}

export function fold(original: string): Folded {
  let text = '';
  const sources: Span[] = [];
  for (const { 0: cluster, index: start } of original.matchAll(CLUSTER)) {
    text += foldCluster(cluster);
    while (sources.length < text.length) sources.push({ start, end: start + cluster.length });
  }
  return { text, sources };
}

/** The same text without the signs between the letters of spelt-out words. Undefined if it has no such word. */
export function joinSpeltOut({ text, sources }: Folded): Folded | undefined {
  const gaps = new Set<number>();
  for (const { 0: word, 1: sign, index } of text.matchAll(SPELT_OUT)) {
    for (let offset = 0; offset < word.length; offset++) if (word[offset] === sign) gaps.add(index + offset);
  }
  const isKept = (_: unknown, index: number) => !gaps.has(index);
  if (gaps.size === 0) return undefined;
  return { text: text.split('').filter(isKept).join(''), sources: sources.filter(isKept) };
}
