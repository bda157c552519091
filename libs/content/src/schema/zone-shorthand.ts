import type { z } from 'zod';
import { compileShape, FormulaError } from '#formula';

const SHAPES = {
  Sphere: { min: 0, max: null },
  Line: { length: null, width: 0.5 },
  Cone: { length: null, degrees: null },
};

/** Turns `shape.Sphere(min: 0, max: 10)` into a zone that touches everyone; anything else passes through. */
export function expandZoneShorthand(input: unknown, context: z.RefinementCtx): unknown {
  if (typeof input !== 'string') return input;
  try {
    const { kind, args } = compileShape(input, { names: new Map(), shapes: SHAPES }, 'The zone')(undefined);
    if (kind === 'Sphere') return { shape: 'circle', radius: args.max, innerRadius: args.min, affects: 'all' };
    return { shape: kind.toLowerCase(), ...args, affects: 'all' };
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    context.addIssue(error.message);
    return input;
  }
}
