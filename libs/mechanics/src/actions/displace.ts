import { defineAction } from '../define.js';

export const displace = defineAction({
  type: 'displace',
  version: 1,
  description: "Throws a unit. An enemy also gets the pack's displacement effect, unless immune to it.",
  schema: ({ z, formula, seconds }) => ({
    direction: z.enum(['away', 'toward']).describe('Knockback or pull, relative to self.'),
    distance: formula.describe('How far. A pull stops when the bodies touch.'),
    seconds: seconds.default(0.4).describe('How long the flight takes.'),
  }),
  compile({ direction, distance, seconds }, engine) {
    const distanceOf = engine.formula(distance);
    return (context) => {
      const wanted = distanceOf(context);
      engine.push(context, direction === 'away' ? wanted : -Math.min(wanted, Math.max(0, context.gap)), seconds);
    };
  },
});
