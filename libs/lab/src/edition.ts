import type { Pack } from '#content';
import { compileRules, type Mechanic, type Rules } from '#sim';

/** A pack, ready to fight under. */
export interface Edition {
  readonly pack: Pack;
  readonly rules: Rules;
}

export const editionOf = (pack: Pack, mechanics?: readonly Mechanic[]): Edition => ({
  pack,
  rules: compileRules(pack, mechanics),
});
