import { z } from 'zod';
import { description, id, length, orFormula, ref, refs, scalable, share } from './values.js';
import { expandZoneShorthand } from './zone-shorthand.js';

export const side = z.enum(['enemies', 'allies', 'all']);

const selector = z
  .strictObject({
    side: side.default('enemies').describe('Whom to choose among.'),
    includeSelf: z.boolean().default(true).describe('Whether the chooser counts among its allies.'),
    range: length.optional().describe('Only units within this distance.'),
    healthBelow: share.optional().describe('Only units under this share of their max health.'),
    healthAbove: share.optional().describe('Only units over this share of their max health.'),
    hasTags: refs('tags').describe('Only units with at least one of these tags.'),
    lacksTags: refs('tags').describe('Only units with none of these tags.'),
    where: scalable.optional().describe('Only units for which this formula holds.'),
    prefer: z
      .union([
        z.enum([
          'nearest',
          'farthest',
          'lowest_health',
          'highest_health',
          'lowest_health_percent',
          'highest_health_percent',
          'lowest_threat',
          'highest_threat',
          'lowest_armor',
          'highest_armor',
        ]),
        z.strictObject({ tagged: z.array(ref('tags')).min(1).describe('Units with one of these tags come first.') }),
        z.strictObject({ formula: scalable.describe('The unit with the highest result comes first.') }),
      ])
      .default('nearest')
      .describe('Which of the remaining units is chosen. A tie goes to the nearer unit.'),
  })
  .describe('Filters the units, scores the rest and takes the best.');

export const targetSelector = selector.extend({
  dead: z.boolean().optional().describe('Chooses among the dead, for `revive`, and not among the living.'),
});

const count = orFormula(z.int().min(1));

export const groupSelector = targetSelector.extend({
  count: count.optional().describe('How many units to choose at most; by default one.'),
});

const affects = side.default('enemies').describe('Which side it affects.');

const shape = z.discriminatedUnion('shape', [
  z
    .strictObject({
      shape: z.literal('circle'),
      radius: scalable.describe('The outer radius.'),
      innerRadius: scalable.default(0).describe('Units nearer to the centre than this are spared.'),
      around: z.enum(['target', 'self']).default('target').describe('Its centre.'),
      affects,
    })
    .describe('A disc or a ring.'),
  z
    .strictObject({
      shape: z.literal('line'),
      length: scalable.describe('How far it reaches.'),
      width: scalable.default(0.5).describe('How wide it is.'),
      affects,
    })
    .describe('A strip from the unit toward its target.'),
  z
    .strictObject({
      shape: z.literal('cone'),
      length: scalable.describe('How far it reaches.'),
      degrees: z.number().positive().max(360).describe('Its whole angle.'),
      affects,
    })
    .describe('A fan from the unit toward its target.'),
  z
    .strictObject({
      shape: z.literal('chain'),
      count: count.describe('The most units that it reaches, the first included.'),
      range: orFormula(length).describe('How far it jumps.'),
      affects,
    })
    .describe('Begins at the target, and jumps to the nearest unit that it has not reached. Formulas read `bounce`.'),
]);

export const zone = z.preprocess(expandZoneShorthand, shape);

export const aiSettings = z.strictObject({
  target: selector.optional().describe('Whom to attack. When nobody passes its filters, the nearest enemy.'),
  sticky: z.boolean().default(true).describe('Keeps a target that is within reach and still passes the filters.'),
  retreat: z
    .strictObject({
      below: share.describe('The unit flees when its health falls under this share of its max health.'),
      until: share.describe('It returns to the fight when its health rises over this share.'),
    })
    .refine(({ below, until }) => below <= until, '"until" must not be less than "below"')
    .optional()
    .describe('Leaves the fight while hurt.'),
  kite: z
    .strictObject({
      min: length.describe('Backs away from an enemy nearer than this.'),
      max: length.describe('Stops backing away at this distance.'),
    })
    .refine(({ min, max }) => min <= max, '"max" must not be less than "min"')
    .optional()
    .describe('Keeps enemies within a band of distance.'),
  finish: z
    .strictObject({
      below: share.describe('An enemy under this share of its max health is weak.'),
      range: length.optional().describe('Only enemies within this distance.'),
    })
    .optional()
    .describe('Switches to the weakest enemy, to finish it off.'),
  holdCast: z
    .strictObject({
      targets: z
        .int()
        .min(1)
        .describe('How many units the zone must hold. If fewer are alive, all of those are enough.'),
      panicBelow: share.default(0).describe('Casts anyway under this share of max health.'),
    })
    .optional()
    .describe('Delays an ability with a zone until enough units are in the zone.'),
});

export const aiProfile = aiSettings.extend({
  id: id.describe('The name by which relics and lineups refer to it.'),
  name: z.string().min(1).describe('The name that players see.'),
  description,
});

export type Selector = z.output<typeof groupSelector>;
export type Zone = z.output<typeof zone>;
export type AiSettings = z.output<typeof aiSettings>;
export type AiProfile = z.output<typeof aiProfile>;
