import { defineComponent } from '../define.js';

export const aura = defineComponent({
  type: 'aura',
  version: 1,
  description: 'Keeps an effect on the units around the bearer, for as long as they stay near and the bearer lives.',
  schema: ({ z, ref, formula, sides }) => ({
    effectId: ref('effects').describe('The effect. Its self is the bearer of the aura, and its duration is not used.'),
    radius: formula.describe('How far it reaches.'),
    affects: sides.default('allies').describe('Whom it touches.'),
    includeSelf: z.boolean().default(true).describe('Whether the bearer counts among its allies.'),
    when: formula.optional().describe('Only units for which this formula holds.'),
  }),
  compile({ effectId, radius, affects, includeSelf, when }, effect, engine) {
    const inside = engine.zone({ shape: 'circle', radius, innerRadius: 0, around: 'self', affects });
    const holds = when === undefined ? undefined : engine.condition(when);
    if (includeSelf && !holds) return effect.projectAura(effectId, inside);
    effect.projectAura(effectId, (context) => {
      const { self } = context;
      return inside(context).filter(
        (unit) => (includeSelf || unit !== self) && (!holds || holds(context.between(self, unit))),
      );
    });
  },
});
