import { didYouMean } from '#formula';

/** A battle that cannot be set up or cannot go on. The message names the cause. */
export class BattleError extends Error {
  override name = 'BattleError';

  constructor(
    message: string,
    /** For a refused command, which has changed nothing: the check that it failed. */
    readonly check?: string,
  ) {
    super(message);
  }
}

export const unknownId = (noun: string, id: string, known: Iterable<string>) =>
  new BattleError(`There is no ${noun} "${id}".${didYouMean(id, known)}`);

export const damagedLog = () => new BattleError('This is not a whole event log in a format that this version reads.');
