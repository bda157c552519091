import { defineAction } from '../define.js';

export const teleport = defineAction({
  type: 'teleport',
  version: 1,
  description: 'Moves self at once, relative to the unit acted on.',
  schema: ({ z, formula }) => ({
    place: z.enum(['behind', 'before']).default('behind').describe('On the far side of that unit, or the near side.'),
    gap: formula.default(0).describe('The distance left between the bodies.'),
  }),
  compile({ place, gap }, engine) {
    const gapOf = engine.formula(gap);
    return (context) => engine.teleport(context, place, gapOf(context));
  },
});
