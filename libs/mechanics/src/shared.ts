// Settings that several mechanics have, with what they mean.
import type { EffectDefinition, Engine, Value } from './engine.js';
import type { Fields, Polarity } from './fields.js';

export const damageTypeField = ({ ref }: Fields) =>
  ref('channels').optional().describe('Its channel; by default that of attack_damage.');

export const intervalField = ({ seconds }: Fields) =>
  seconds.positive().default(1).describe('Seconds between firings; the first comes after one.');

export const poolChangeFields = ({ z, ref, formula }: Fields) => ({
  pool: ref('pools').describe('`health`, `resource`, `action_points`, `move_points` or a pool of the pack.'),
  operation: z.enum(['add', 'multiply', 'set']).default('add').describe('How the value applies.'),
  value: formula.describe('The operand.'),
  reducedBy: ref('attributes').optional().describe("The unit's attribute that resists the change; 1 is fully."),
});

export function poolUpdate(operation: 'add' | 'multiply' | 'set', operand: number, strength: number) {
  return (before: number): number => {
    if (operation === 'set') return operand;
    // A change that is fully resisted is none, even if it overflows.
    return strength === 0 ? before : before + (operation === 'add' ? operand : before * (operand - 1)) * strength;
  };
}

/** The share of a change that gets past one of the target's attributes. */
export function strengthAgainst(reducedBy: string | undefined, engine: Engine): Value | undefined {
  if (reducedBy === undefined) return undefined;
  const reduction = engine.attribute(reducedBy);
  return ({ target }) => 1 - Math.min(1, reduction(target));
}

/** Matches effects by polarity and by any of some tags. What is not given matches all. */
export const effectFilter =
  ({ polarity, tags }: { polarity?: Polarity | undefined; tags: string[] }) =>
  (effect: EffectDefinition): boolean =>
    (polarity === undefined || effect.polarity === polarity) &&
    (tags.length === 0 || tags.some((tag) => effect.tags.includes(tag)));
