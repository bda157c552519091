import { z } from 'zod';
import { checkReference } from './known.js';
import { actions } from './actions.js';
import { identity, ref, refs } from './values.js';

const reaction = z.strictObject({
  removes: z.boolean().default(false).describe('The surface is removed.'),
  creates: ref('surfaces')
    .optional()
    .describe('A surface or cloud that takes its place, or joins it on the other layer.'),
  explodes: z.boolean().default(false).describe("The cell explodes, as the pack's `explosion` says."),
  spreads: z
    .boolean()
    .default(false)
    .describe('The element spreads to each neighbouring cell that has the same surface.'),
  matchesMagic: z
    .boolean()
    .default(false)
    .describe(
      'Happens only if both or neither are enchanted. What it creates has an enchantment only if they share it.',
    ),
  actions: actions.default([]).describe('Run once for each unit in a cell that reacts. Self and target are that unit.'),
});

export const surface = z.strictObject({
  ...identity,
  layer: z
    .enum(['surface', 'cloud'])
    .default('surface')
    .describe('Whether it lies on the ground or hangs over it. A cell can hold one surface and one cloud.'),
  rounds: z.number().positive().max(1000).optional().describe('How long it lasts; by default the whole battle.'),
  leaves: ref('surfaces').optional().describe('What is left when its time is up, with the same enchantment.'),
  blocksSight: z.boolean().default(false).describe('Nobody sees through a cell that has it.'),
  harmful: z.boolean().default(false).describe('In tactics, routes keep off it where that costs no step.'),
  onContact: actions
    .default([])
    .describe(
      'Run when a unit comes to be in it, and as each of its turns there begins. Self and target are that unit.',
    ),
  whileInside: refs('effects').describe('Effects that last until the unit leaves it.'),
  reactions: z
    .record(z.string(), reaction)
    .superRefine((record, context) => {
      for (const key of Object.keys(record)) checkReference('elements', key, context, [key]);
    })
    .default({})
    .describe('What happens when each element lands on it. An element that is not listed changes nothing.'),
});

export const element = z.strictObject({
  ...identity,
  leaves: ref('surfaces').optional().describe('What it leaves on bare floor, with its own enchantment.'),
  enchants: z
    .enum(['blessed', 'cursed'])
    .optional()
    .describe("Moves the cell's surface and cloud one step toward this state, on the scale cursed, neutral, blessed."),
});

export const explosion = z.strictObject({
  elementId: ref('elements').optional().describe('The element that lands on the cells within `reach`.'),
  reach: z
    .int()
    .min(0)
    .max(10)
    .default(1)
    .describe('The distance in cells within which the element lands, and breakable objects break.'),
  blastReach: z.int().min(0).max(10).default(2).describe('The distance in cells within which `actions` run.'),
  actions: actions.default([]).describe('Run once for each unit that a chain of explosions reaches.'),
});

export type Surface = z.output<typeof surface>;
export type Element = z.output<typeof element>;
