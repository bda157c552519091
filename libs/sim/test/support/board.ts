import { BattleError } from '#sim';

/** The check that refuses a command, if one does. */
export function refusalOf(live, side, command) {
  try {
    live.apply(side, command);
    return undefined;
  } catch (error) {
    if (error instanceof BattleError && error.check) return error.check;
    throw error;
  }
}
