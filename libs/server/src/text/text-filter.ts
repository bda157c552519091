import { Problem } from '#contract';
import { tidyText } from './tidy.js';
import type { WordFilter } from './word-filter.js';

/** For all text that one player shows another. It uses the game's word filter, with the live release's lists. */
export class TextFilter {
  constructor(private readonly find: WordFilter) {}

  isOffensive(text: string): boolean {
    return this.find(text).length > 0;
  }

  /** For a name: refuses with `offensive_text`, and names the input's `field`. */
  require(text: string, field: string): void {
    if (this.isOffensive(text)) throw new Problem('offensive_text', `${field}: holds a word that is not allowed`);
  }

  /** For a message or a description: gives it as `tidyText` does, with asterisks in place of offensive words. */
  clean(text: string): string {
    const tidy = tidyText(text);
    const units = tidy.split('');
    for (const { start, end } of this.find(tidy)) units.fill('*', start, end);
    return units.join('').toWellFormed();
  }
}
