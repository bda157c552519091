import type { Review } from '../pass.js';

/** Looks for designers' mistakes in a pack that is read from files. */
export const reviewDesign: Review = (pack, { warning }) => {
  for (const { id, stacking, maxStacks } of pack.effects) {
    if (maxStacks > 1 && maxStacks < 1000 && !stacking.startsWith('stack'))
      warning('effects', id, ['maxStacks'], `With "stacking: ${stacking}", applying it again adds no stack.`);
  }
};
