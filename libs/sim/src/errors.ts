import { didYouMean } from '#formula';

/** A battle that cannot be set up or cannot go on. The message names the cause. */
export class BattleError extends Error {
  override name = 'BattleError';
}

export const unknownId = (noun: string, id: string, known: Iterable<string>) =>
  new BattleError(`There is no ${noun} "${id}".${didYouMean(id, known)}`);
