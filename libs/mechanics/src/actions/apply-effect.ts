import { defineAction } from '../define.js';

export const applyEffect = defineAction({
  type: 'apply_effect',
  version: 1,
  description: 'Puts an effect on a unit.',
  schema: ({ z, ref, formula, orFormula }) => ({
    effectId: ref('effects').describe('The effect.'),
    stacks: orFormula(z.int().min(1).max(1000))
      .default(1)
      .describe('How many stacks it adds, rounded down. With less than 1, nothing lands.'),
    duration: formula.optional().describe("Seconds, in place of the effect's own duration."),
  }),
  compile({ effectId, stacks, duration }, engine) {
    const stacksOf = engine.formula(stacks);
    const secondsOf = duration === undefined ? undefined : engine.duration(duration);
    return (context) => engine.applyEffect(context, effectId, stacksOf(context), secondsOf?.(context));
  },
});
