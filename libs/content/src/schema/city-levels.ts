import { z } from 'zod';
import { goods } from './goods.js';
import { ref } from './values.js';

const guard = (meaning: string) => ref('encounters').optional().describe(`${meaning} Without one, there is no fight.`);

/** How a building is defended. */
export const defence = z.strictObject({
  garrison: z.int().min(0).optional().describe('How many teams must be beaten before durability can fall.'),
  durability: z.int().min(1).optional().describe('The demolition damage that it takes to fall.'),
  garrisonEncounterId: guard('The team of the garrison.'),
  guardEncounterId: guard('The team that a march must beat before each attack on durability.'),
});

const tiles = (fallback: number, meaning: string) => z.int().min(1).max(20).default(fallback).describe(meaning);

const plan = z
  .strictObject({
    walls: tiles(1, 'How far the walls reach from the centre; 1 makes them 3 × 3.'),
    mainLine: tiles(3, 'How far from the centre main troops line up.'),
    demolitionLine: tiles(4, 'How far from the centre demolition troops line up.'),
    camps: tiles(6, 'How far from the centre the four camps stand.'),
    lineLength: tiles(5, 'How many tiles a line has.'),
  })
  .superRefine((stated, context) => {
    const outward = ['walls', 'mainLine', 'demolitionLine', 'camps'] as const;
    const fault = (key: string, message: string) => context.addIssue({ code: 'custom', path: [key], message });
    outward.slice(1).forEach((key, place) => {
      const inner = outward[place]!;
      if (stated[key] <= stated[inner])
        fault(key, `"${key}" is ${stated[key]}, and must be more than "${inner}", which is ${stated[inner]}.`);
    });
    if (stated.lineLength > 2 * stated.mainLine + 1)
      fault('lineLength', `A line of ${stated.lineLength} tiles would cross those of the other sides.`);
  });

export const cityLevel = defence.extend({
  captureReward: goods.optional().describe('What its first capture pays.'),
  plan: plan.prefault({}).describe('Its layout. A world keeps the plans that it was drawn with.'),
  weight: z
    .int()
    .min(1)
    .max(1000)
    .default(1)
    .describe(
      "How common this level is, relative to the other levels' weights, among cities whose level the map does not give.",
    ),
});

/** The least side of a generated world in whose regions a city of this plan is sure to fit. */
export const leastSideFor = ({ camps }: z.output<typeof plan>): number => 6 * (camps + 4);
