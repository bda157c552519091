import type { Pack } from '#content';
import { compileRules, type Mechanic, type Rules } from '#sim';

/** A pack, ready to fight under. */
export interface CompiledPack {
  readonly pack: Pack;
  readonly rules: Rules;
}

export const compilePack = (pack: Pack, mechanics?: readonly Mechanic[]): CompiledPack => ({
  pack,
  rules: compileRules(pack, mechanics),
});
