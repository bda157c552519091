import { distance } from 'fastest-levenshtein';

/** ` Did you mean "…"?` for the known word nearest to a misspelt one, or nothing if none is near. */
export function didYouMean(word: string, known: Iterable<string>): string {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.max(Math.min(2, typed.length - 1), Math.floor(typed.length / 3)) + 1;
  for (const candidate of known) {
    const lower = candidate.toLowerCase();
    const lacksPrefix = lower.endsWith(`_${typed}`) || lower.endsWith(`.${typed}`);
    if (!lacksPrefix && Math.abs(lower.length - typed.length) >= bestDistance) continue;
    const edits = lacksPrefix ? 1.5 : distance(typed, lower);
    if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
  }
  return best === undefined ? '' : ` Did you mean "${best}"?`;
}
