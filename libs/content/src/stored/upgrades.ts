import type { Pack } from '../kinds.js';

/**
 * Takes a stored pack from one format to the next, in place. The pack may lack later kinds and fields, whatever its type
 * says. Overlays' patches hold entries too. A new kind needs no step, and nor does a new field whose default keeps the old behaviour.
 */
export interface Upgrade {
  /** For a change that an unchanged folder undergoes too, such as a new long form of a shorthand. */
  readonly reshape?: (pack: Pack) => void;
  /** For a new field whose default would change how a stored release plays: sets the value that keeps it as it was. */
  readonly keepBehaviour?: (pack: Pack) => void;
}

/** The first step takes format 1, which Guildhall 0.1.0 stored, to format 2. Append steps, and never edit a released one. */
export const UPGRADES: readonly Upgrade[] = [
  {
    // In format 1, whatever could be donated could also be plundered, and all odds were secret.
    keepBehaviour(pack) {
      for (const table of pack.lootTables) table.secret = true;
      for (const currency of pack.currencies) currency.plunderable = currency.donatable;
    },
  },
];
