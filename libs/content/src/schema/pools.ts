import { z } from 'zod';
import { checkReference } from './known.js';
import { description, formulaId, orFormula, scalable } from './values.js';

export const pool = z.strictObject({
  id: formulaId.describe('The name by which costs, actions and formulas refer to it.'),
  display: z.string().optional().describe('The label that players see.'),
  description,
  max: scalable.describe('The most that a unit holds: a number, or a formula over self.'),
  start: scalable.optional().describe('What a unit begins with; by default the most.'),
  refills: z.boolean().default(false).describe("It fills up when the unit's turn begins."),
});

export type Pool = z.output<typeof pool>;

/** The pools that turns are paid with. A pack may redefine them. */
export const TURN_POOLS: readonly Pool[] = [
  { id: 'action_points', max: 2, refills: true },
  { id: 'move_points', max: 'round(2 * self.move_speed)', refills: true },
];

export const costs = z.record(z.string(), orFormula(z.number().min(0))).superRefine((record, context) => {
  for (const key of Object.keys(record)) checkReference('pools', key, context, [key]);
});
